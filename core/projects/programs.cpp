#include "core/projects/programs.h"

#include "core/files/text_file.h"
#include "core/projects/file_names.h"
#include "core/projects/tokens.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qint64 notebookLimit = 20 << 20; // It also holds the pictures that its cells gave.
constexpr qint64 noteLimit = 10'000;

Result<QString> codeInNotebook(const QByteArray& bytes)
{
    static const QRegularExpression command(uR"(^(?=[!%]))"_s, QRegularExpression::MultilineOption);
    const QJsonValue cells = QJsonDocument::fromJson(bytes).object().value(u"cells");
    if (!cells.isArray()) {
        return phrase("Check", "This notebook is damaged.");
    }
    QString code;
    for (const auto& entry : cells.toArray()) {
        const QJsonObject cell = entry.toObject();
        if (cell[u"cell_type"] == u"code"_s) {
            code += cell[u"source"].toVariant().toStringList().join(QString()) + u'\n';
        }
    }
    return code.replace(command, u"# "_s);
}

Result<SourceFile> sourceOf(const StoredFile& file)
{
    const bool isNotebook = isNotebookName(file.name);
    if (!file.bytes || (!isNotebook && file.bytes->size() > sourceLimit)) {
        return aboutFile(file.name, file.bytes ? sourceTooLong() : file.bytes.problem());
    }
    const auto text = isNotebook ? codeInNotebook(*file.bytes) : decodeCode(*file.bytes);
    if (!text) {
        return aboutFile(file.name, text.problem());
    }
    const Dialect named = isPythonName(file.name) ? Dialect::Python : Dialect::JavaScript;
    return SourceFile{*text, isCodeName(file.name) ? named : guessDialect(*text), file.name,
                      isNotebook ? QString() : file.path};
}

/// With its slash, or empty at the top.
QString folderOf(const QString& name)
{
    return name.left(name.lastIndexOf(u'/') + 1);
}

bool isSketch(const SourceFile& file)
{
    static const QRegularExpression setup(uR"(\bfunction\s+setup\b|\bnew p5\()"_s);
    return file.text.contains(setup);
}

/// Whether it has code of the learner's. One that only launches a game, or only has text, has none.
bool pageHasCode(const SourceFile& page)
{
    static const QRegularExpression launcher(
        uR"(<pyxel-(run|play)\b|\blaunchPyxel\(|\bpygame-web\b|\blocation(\.href\s*=|\.replace\())"_s);
    static const QRegularExpression ownScript(uR"(^(?!https?:|/|.*p5\.))"_s);
    const Project alone{{page}};
    return !scriptsNamedIn(page.text).filter(ownScript).isEmpty() ||
           (!alone.scripts().isEmpty() && (alone.isGame() || !page.text.contains(launcher)));
}

/// The code among a learner's files, and which file uses which.
class LearnersCode {
public:
    LearnersCode(const QList<StoredFile>& files, const QString& alsoCode)
    {
        for (const StoredFile& file : files) {
            if (isCodeName(file.name) || file.name == alsoCode) {
                add(file);
            }
        }
    }

    QList<Program> programs() const
    {
        QList<Program> found;
        QSet<QString> used;
        for (const SourceFile& start : inOrderOfStarting()) {
            if (used.contains(start.name) || (start.isPage() && !pageHasCode(start))) {
                continue;
            }
            const QList<SourceFile> files = filesOfGame(start);
            for (const SourceFile& file : files) {
                used.insert(file.name);
            }
            found.append(programOf(start, files));
        }
        for (const auto& [name, problem] : m_unread.asKeyValueRange()) {
            found.append({name, problem});
        }
        return found;
    }

    Program startedBy(const QString& name) const
    {
        const auto start = std::ranges::find(m_sources, name, &SourceFile::name);
        if (start == m_sources.end()) {
            return {name, m_unread.value(name, noCodeInIt())};
        }
        const bool standsAlone = !start->isPage() && start->dialect == Dialect::JavaScript;
        return programOf(*start, standsAlone ? QList{*start} : filesOfGame(*start));
    }

private:
    void add(const StoredFile& file)
    {
        const auto source = sourceOf(file);
        if (!source) {
            m_unread.insert(file.name, source.problem());
            return;
        }
        m_sources.append(*source);
        // Of "ball.py" and "ball (1).py", an import means the first.
        if (const QString meant = nameAsMeant(file.name);
            source->dialect == Dialect::Python &&
            (meant == file.name || !m_modules.contains(meant))) {
            m_modules.insert(meant, *source);
        }
    }

    /// Python looks for them beside the file that was started.
    QList<SourceFile> importsOf(const SourceFile& file, const QString& home) const
    {
        QList<SourceFile> imported;
        for (QString module : modulesImportedBy(file.text)) {
            module.replace(u'.', u'/');
            for (const QString& name : {home + module + u"/__init__.py"_s, home + module + u".py"_s,
                                        folderOf(file.name) + module + u".py"_s}) {
                if (m_modules.contains(name) && name != file.name) {
                    imported.append(m_modules.value(name));
                    break;
                }
            }
        }
        return imported;
    }

    /// Whatever uses other files comes before them, so that those are not taken for programs.
    QList<SourceFile> inOrderOfStarting() const
    {
        QSet<QString> imported;
        for (const SourceFile& file : m_sources) {
            if (file.dialect == Dialect::Python && !isSetAside(file.name)) {
                for (const SourceFile& module : importsOf(file, folderOf(file.name))) {
                    imported.insert(module.name);
                }
            }
        }
        using Rank = std::tuple<bool, bool, bool, bool, qsizetype>;
        QMultiMap<Rank, SourceFile> ranked;
        for (const SourceFile& file : m_sources | std::views::reverse) {
            ranked.insert({isSetAside(file.name), !file.isPage(), imported.contains(file.name),
                           !isSketch(file) && !Project{{file}}.isGame(), file.name.count(u'/')},
                          file);
        }
        return ranked.values();
    }

    /// Each module comes after those that it imports.
    void addWithImports(const SourceFile& file, const QString& home, QSet<QString>& seen,
                        QList<SourceFile>& ordered) const
    {
        seen.insert(file.name);
        for (const SourceFile& module : importsOf(file, home)) {
            if (!seen.contains(module.name) && seen.size() <= projectFileLimit) {
                addWithImports(module, home, seen, ordered);
            }
        }
        ordered.append(file);
    }

    QList<SourceFile> filesOfGame(const SourceFile& start) const
    {
        const QString home = folderOf(start.name);
        QList<SourceFile> used;
        if (start.dialect == Dialect::Python) {
            QSet<QString> seen;
            addWithImports(start, home, seen, used);
            return used;
        }
        if (start.isPage()) {
            used.append(start);
            for (const QString& name : scriptsNamedIn(start.text)) {
                const auto file = fileCalled(QDir::cleanPath(home + name), m_sources);
                if (file && !used.contains(*file)) {
                    used.append(*file);
                }
            }
            return used;
        }
        // With no page to say so, a sketch goes with the scripts beside it.
        if (isSketch(start)) {
            std::ranges::copy_if(m_sources, std::back_inserter(used), [&](const SourceFile& file) {
                const QString within = file.name.mid(home.size());
                return file.name.startsWith(home) && file.dialect == Dialect::JavaScript &&
                       !file.isPage() && !isSketch(file) && !isSetAside(within) &&
                       versionOfFolder(within) == 0;
            });
        }
        return used << start;
    }

    Program programOf(const SourceFile& start, const QList<SourceFile>& files) const
    {
        Project project{files};
        project.start = start.name;
        // Pages and imports name a file from where the game starts.
        const QDir home(u'/' + folderOf(start.name));
        for (SourceFile& file : project.files) {
            file.name = home.relativeFilePath(u'/' + file.name);
        }
        const bool isGame = project.isGame();
        if (files.size() > projectFileLimit) {
            return {start.name,
                    phrase("Check", "The game has more files of code than the limit of %1.")
                        .with(projectFileLimit),
                    isGame};
        }
        if (project.scripts().isEmpty()) {
            const Text missing =
                pageHasCode(start)
                    ? phrase("Check", "The scripts that %1 names were not handed in.")
                          .with(start.name)
                    : phrase("Check", "The page %1 has no code of its own.").with(start.name);
            return {start.name, m_unread.isEmpty() ? missing : m_unread.first()};
        }
        return {start.name, project, isGame};
    }

    QList<SourceFile> m_sources;
    QHash<QString, SourceFile> m_modules; ///< By the name that they are meant to have.
    QMap<QString, Text> m_unread;         ///< Code that cannot be read, and why.
};

/// Higher is later. What lies outside Teams's numbered folders is the work as it is now.
std::tuple<int, int, qsizetype> latenessOf(const QString& name)
{
    const int folder = versionOfFolder(name);
    return {folder > 0 ? folder : std::numeric_limits<int>::max(), versionInName(name),
            -name.size()};
}

void markWhatIsOutdated(QList<Program>& programs)
{
    const auto familyOf = [](const Program& program) {
        const bool isNumbered = versionOfFolder(program.name) > 0;
        const QString folder = folderOf(program.name);
        return (isNumbered ? folderOf(folder.chopped(1)) : folder) + stemOf(program.name);
    };
    QHash<QString, QString> latestOf;
    int latestFolder = 0;
    for (const Program& program : std::as_const(programs)) {
        if (isSetAside(program.name)) {
            continue;
        }
        QString& latest = latestOf[familyOf(program)];
        if (latest.isEmpty() || latenessOf(program.name) > latenessOf(latest)) {
            latest = program.name;
        }
        latestFolder = std::max(latestFolder, versionOfFolder(program.name));
    }
    for (Program& program : programs) {
        const int folder = versionOfFolder(program.name);
        program.isCurrent = latestOf.value(familyOf(program)) == program.name &&
                            (folder == 0 || folder == latestFolder);
    }
}

/// For files among which there is no program.
Text whatIsThereInstead(const QList<StoredFile>& files)
{
    static const QRegularExpression address(
        uR"(https?://(?!www\.(w3\.org|apple\.com/DTDs))[^\s"'<>]+)"_s);
    for (const StoredFile& file : files) {
        if (!file.bytes) {
            return aboutFile(file.name, file.bytes.problem());
        }
        if (isOtherArchiveName(file.name)) {
            return phrase("Check", "The lab cannot open %1. Unpack it first, or ask for a zip.")
                .with(file.name);
        }
    }
    for (const StoredFile& file : files) {
        const auto link = address.match(QString::fromUtf8(*file.bytes));
        if (mayHoldLink(file.name) && link.hasMatch()) {
            return phrase("Check", "There is no code in it, only a link: %1")
                .with(oneLine(link.captured(), 300));
        }
    }
    return noCodeInIt();
}

} // namespace

qint64 bytesWantedOf(const QString& name)
{
    if (isCodeName(name)) {
        return isNotebookName(name) ? notebookLimit : sourceLimit + 1;
    }
    return mayHoldLink(name) ? noteLimit : 0;
}

Result<QList<Program>> programsIn(const QList<StoredFile>& files)
{
    QList<Program> programs = LearnersCode(files, {}).programs();
    if (programs.isEmpty()) {
        return whatIsThereInstead(files);
    }
    markWhatIsOutdated(programs);
    std::ranges::stable_sort(programs, {}, [](const Program& program) {
        // A current program that cannot be read is reported, and no backup stands in for it.
        const bool mayBeGame = program.isGame || !program.project;
        return std::tuple(!mayBeGame, !program.isCurrent, !program.project,
                          !isUsualStart(stemOf(program.name)), program.name.count(u'/'));
    });
    return programs;
}

Program programStartedBy(const QString& name, const QList<StoredFile>& files)
{
    return LearnersCode(files, name).startedBy(name);
}

Text sourceTooLong()
{
    return phrase("Check", "The code is longer than the limit of %1 kB.").with(sourceLimit / 1000);
}

Text noCodeInIt()
{
    return phrase("Check", "There is no Python or JavaScript in it.");
}

} // namespace hitbox
