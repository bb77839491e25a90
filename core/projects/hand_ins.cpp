#include "core/projects/hand_ins.h"

#include "core/files/text_file.h"
#include "core/projects/class_layout.h"
#include "core/projects/file_names.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The files that code may mean: scripts, modules, and any name in quotes, such as a picture's.
QStringList filesNamedIn(const QString& code)
{
    static const QRegularExpression quoted(uR"(["']([^"'\n:*?]+\.[a-zA-Z]\w{1,5})["'])"_s);
    QStringList named = scriptsNamedIn(code);
    for (QString module : modulesImportedBy(code)) {
        module.replace(u'.', u'/');
        named << module + u".py"_s << module + u"/__init__.py"_s;
    }
    for (const auto& match : quoted.globalMatch(code)) {
        named.append(QDir::cleanPath(match.captured(1)));
    }
    return named;
}

/// A game may put a picture's path together, as in f"img/{name}.png". Pygame Zero looks in images.
QList<StoredEntry> filesInFoldersNamed(const QDir& home, const QString& code,
                                       const QSet<QString>& seen)
{
    QList<StoredEntry> found;
    for (const QString& folder :
         home.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QRegularExpression named(
            uR"(["'/]%1["'/\\])"_s.arg(QRegularExpression::escape(folder)),
            QRegularExpression::CaseInsensitiveOption);
        const auto entries =
            code.contains(named) || (folder == u"images" && code.contains(u"Actor"))
                ? entriesIn(home.filePath(folder))
                : QList<StoredEntry>();
        for (StoredEntry entry : entries ? *entries : QList<StoredEntry>()) {
            entry.name.prepend(folder + u'/');
            if ((isPictureName(entry.name) || isGameDataName(entry.name)) &&
                !seen.contains(entry.name)) {
                found.append(entry);
            }
        }
    }
    return found;
}

/// The folder may be someone's Downloads, so it is not searched.
QList<StoredEntry> withWhatItNames(const QFileInfo& start)
{
    constexpr qsizetype mostFiles = 1000;
    const QDir home = start.absoluteDir();
    const QString inside = QDir::cleanPath(home.canonicalPath() + u"/x"_s).chopped(1);
    QList<StoredEntry> entries{entryOnDisk(start.absoluteFilePath(), start.fileName())};
    QSet<QString> seen{start.fileName()};
    QString allCode;
    for (qsizetype index = 0; index < entries.size() && entries.size() < mostFiles; ++index) {
        const bool isCode = index == 0 || isCodeName(entries[index].name);
        const auto bytes = entries[index].read(isCode ? sourceLimit : 0);
        const auto code = bytes ? decodeCode(*bytes) : bytes.problem();
        allCode += code ? *code : QString();
        for (const QString& named : filesNamedIn(code ? *code : QString())) {
            // The second is as Notepad saves it.
            const QString name = home.exists(named) ? named : named + u".txt"_s;
            const QFileInfo file(home.filePath(name));
            if (!seen.contains(name) && file.isFile() && QDir::isRelativePath(name) &&
                !name.startsWith(u"../") && file.canonicalFilePath().startsWith(inside)) {
                seen.insert(name);
                entries.append(entryOnDisk(file.filePath(), name));
            }
        }
    }
    return entries + filesInFoldersNamed(home, allCode, seen);
}

/// Pyxel's app2html makes a page with the whole .pyxapp in it.
QList<StoredEntry> withPackedGamesOpened(QList<StoredEntry> entries)
{
    static const QRegularExpression packed(uR"(launchPyxel\([^)]*?base64:\s*")"_s);
    constexpr qint64 startOfPage = 2000;
    for (StoredEntry& entry : entries) {
        const auto start = isPageName(entry.name) ? entry.read(startOfPage) : QByteArray();
        const auto match = packed.match(start ? QString::fromLatin1(*start) : QString());
        if (match.hasMatch()) {
            entry.name += u".pyxapp"_s;
            entry.path.clear();
            entry.read = [readPage = entry.read, from = match.capturedEnd()](qint64 most) {
                const auto page = readPage(most);
                return page ? QByteArray::fromBase64(page->left(page->indexOf('"', from)).mid(from))
                            : page;
            };
        }
    }
    return entries;
}

Text doubtfulNames()
{
    return phrase("Check", "The zip does not say how it writes accents, so the names in it may be "
                           "misread. Unpack it, and open the folder.");
}

HandIn handInOf(const QString& name, const QList<StoredEntry>& entries)
{
    const auto opened = std::make_shared<const QList<StoredEntry>>(withPackedGamesOpened(entries));
    const auto files = readEntries(*opened, bytesWantedOf);
    const auto programs = files ? programsIn(*files) : files.problem();
    if (!programs) {
        return {name, {{{}, programs.problem()}}};
    }
    HandIn handIn{name, *programs};
    for (Program& program : handIn.programs) {
        if (program.project) {
            Project project = *program.project;
            project.entries = opened;
            program.project = project;
        }
    }
    for (const StoredFile& file : *files) {
        if (isOtherArchiveName(file.name) || (!file.bytes && !isCodeName(file.name))) {
            handIn.remarks.append(phrase("Check", "The lab could not open %1.").with(file.name));
        }
    }
    if (std::ranges::any_of(*files, &StoredFile::nameIsDoubtful)) {
        handIn.remarks.append(doubtfulNames());
    }
    // A module whose name is misread is not found, and the game would be blamed for that.
    const bool missesModule = std::ranges::any_of(*files, [](const StoredFile& file) {
        const QString own = file.name.section(u'/', -1);
        return file.nameIsDoubtful && isCodeName(own) && own.toUtf8().size() != own.size();
    });
    if (missesModule && handIn.programs.size() > 1) {
        return {name, {{{}, doubtfulNames()}}};
    }
    return handIn;
}

/// Whether several learners have a program of their own in it.
bool isWorkOfClass(const QList<StoredEntry>& entries, const QList<Program>& programs)
{
    // One learner's several files are a single program, or lie beside the one that starts it.
    const auto isRival = [&](const Program& program) {
        return !isSetAside(program.name) && program.isGame == programs.first().isGame;
    };
    if (std::ranges::count_if(programs, isRival) < 2) {
        return false;
    }
    qsizetype learners = 0;
    for (const LearnersEntries& each : byLearner(entries)) {
        if (each.isLooseFile && isUsualStart(stemOf(each.learner))) {
            return false;
        }
        const bool hasCode = std::ranges::any_of(each.entries, [](const StoredEntry& entry) {
            return isCodeName(entry.name) || isZipName(entry.name);
        });
        learners += hasCode && !each.isLooseFile && !isPartOfGame(each.learner) ? 1 : 0;
    }
    return learners > 1;
}

HandIn handInOfFile(const QString& path, const QList<StoredEntry>& entries)
{
    const QString start = entries.first().name;
    if (isOtherArchiveName(start) ||
        withPackedGamesOpened({entries.first()}).first().name != start) {
        return handInOf(path, entries);
    }
    const auto files = readEntries(entries, [&start](const QString& name) {
        return name == start ? std::max(bytesWantedOf(name), sourceLimit + 1) : bytesWantedOf(name);
    });
    if (!files || !files->first().bytes) {
        return {path, {{start, files ? files->first().bytes.problem() : files.problem()}}};
    }
    const Program program = programStartedBy(start, *files);
    // A page with no code may launch a game that lies beside it.
    return !program.project && isPageName(start) ? handInOf(path, entries)
                                                 : HandIn{path, {program}};
}

} // namespace

bool HandIn::pick(const QString& program)
{
    const auto found = std::ranges::find(programs, program, &Program::name);
    if (found == programs.end()) {
        return false;
    }
    programs.move(found - programs.begin(), 0);
    return true;
}

Result<QList<StoredEntry>> entriesOfHandIn(const QString& path)
{
    return isContainer(path) ? entriesIn(path) : withWhatItNames(QFileInfo(path));
}

HandIn readHandIn(const QString& path)
{
    const auto entries = entriesOfHandIn(path);
    if (!entries) {
        return {path, {{{}, entries.problem()}}};
    }
    HandIn handIn = isContainer(path) ? handInOf(path, *entries) : handInOfFile(path, *entries);
    handIn.isWholeClass = isContainer(path) && isWorkOfClass(*entries, handIn.programs);
    for (Program& program : handIn.programs) {
        if (program.project) {
            Project project = *program.project;
            project.origin = QFileInfo(path).absoluteFilePath();
            // A folder is listed anew each time, so that a picture that is added is found.
            project.entries = QFileInfo(path).isDir() ? nullptr : project.entries;
            program.project = project;
        }
    }
    return handIn;
}

Result<ClassWork> readClass(const QString& path, const QString& assignment)
{
    const auto entries = isOtherArchiveName(path)
                             ? programsIn({{QFileInfo(path).fileName()}}).problem()
                             : entriesIn(path);
    if (!entries) {
        return entries.problem();
    }
    const QList<LearnersEntries> learners = byLearner(*entries);
    if (learners.isEmpty()) {
        return noCodeInIt();
    }
    ClassWork work{.assignments = assignmentsIn(learners)};
    work.assignment = assignment.isEmpty() ? work.assignments.value(0) : assignment;
    if (!assignment.isEmpty() && !work.assignments.contains(assignment)) {
        return phrase("Check", "There is no assignment called “%1” in it.").with(assignment);
    }
    for (const LearnersEntries& learner : learners) {
        QList<StoredEntry> own = learner.entries;
        const qsizetype ofOthers = own.removeIf([&work](const StoredEntry& entry) {
            const QString folder = entry.name.section(u'/', 0, 0);
            return folder != work.assignment && work.assignments.contains(folder);
        });
        if (own.isEmpty() && ofOthers > 0) {
            const Text missing = phrase("Check", "Nothing was handed in for “%1”.");
            work.handIns.append({learner.learner, {{{}, missing.with(work.assignment)}}});
        } else {
            work.handIns.append(handInOf(learner.learner, own));
            work.handIns.last().entries = own;
            work.handIns.last().isLooseFile = learner.isLooseFile;
        }
    }
    return work;
}

bool isContainer(const QString& path)
{
    return QFileInfo(path).isDir() || isZipName(path);
}

bool mayBeProject(const QString& path)
{
    return isContainer(path) || isOtherArchiveName(path) || isCodeName(QFileInfo(path).fileName());
}

} // namespace hitbox
