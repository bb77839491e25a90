#include "core/projects/hand_ins.h"

#include "core/files/text_file.h"
#include "core/projects/project_files.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

bool isContainer(const QString& path)
{
    return QFileInfo(path).isDir() || path.endsWith(u".zip", Qt::CaseInsensitive);
}

/// A file, with those that it names and the pictures beside it. The folder may be someone's
/// Downloads, so it is not searched.
QList<StoredFile> withWhatItNames(const QFileInfo& main)
{
    const QDir home = main.dir();
    QStringList names{main.fileName()};
    QList<StoredFile> files;
    for (qsizetype index = 0; index < names.size() && index <= projectFileLimit; ++index) {
        const QFileInfo file(home.filePath(names[index]));
        if (index > 0 && (!file.isFile() || !isCodeName(names[index]) ||
                          !file.canonicalFilePath().startsWith(home.canonicalPath() + u'/'))) {
            continue;
        }
        const Result<QByteArray> bytes = readBytes(file.filePath(), storedBytesLimit);
        files.append({names[index], bytes, file.filePath()});
        const QString text = bytes ? QString::fromUtf8(bytes->left(sourceLimit)) : QString();
        QStringList named = scriptsNamedIn(text);
        for (QString module : modulesImportedBy(text)) {
            named.append(module.replace(u'.', u'/') + u".py"_s);
        }
        for (const QString& name : std::as_const(named)) {
            names.append(home.exists(name) ? name : name + u".txt"_s); // As Notepad saves it.
        }
        names.removeDuplicates();
    }
    static const QRegularExpression picture(uR"(loadImage\(\s*["']([^"']+))"_s);
    for (const StoredFile& file : QList(files)) {
        for (const auto& match : picture.globalMatch(
                 file.bytes ? QString::fromUtf8(file.bytes->left(sourceLimit)) : QString())) {
            QFile named(home.filePath(match.captured(1)));
            const bool isInside =
                QFileInfo(named).canonicalFilePath().startsWith(home.canonicalPath() + u'/');
            if (isInside && QFileInfo(named).isFile() && named.open(QIODevice::ReadOnly)) {
                files.append({match.captured(1),
                              named.read(projectFilter().bytesWanted(match.captured(1)))});
            }
        }
    }
    return files;
}

/// Leaves out the folders that hold the whole class, such as Teams's "Student Work/Submitted
/// files".
QList<StoredFile> withoutWrappers(QList<StoredFile> files)
{
    files.removeIf([](const StoredFile& file) {
        static const QRegularExpression ofTheSystem(
            uR"((^|/)(\.[^/]*|desktop\.ini|Thumbs\.db)$|^(Student Work/)?Working files/)"_s);
        return file.name.contains(ofTheSystem);
    });
    const QString top = files.value(0).name.section(u'/', 0, 0) + u'/';
    const auto isInside = [&](const StoredFile& file) { return file.name.startsWith(top); };
    // A lone folder with a page in it is one learner's.
    const auto isItsPage = [&](const StoredFile& file) {
        return nameAsMeant(file.name) == top + u"index.html"_s;
    };
    const auto isDeeper = [&](const StoredFile& file) { return file.name.size() > top.size(); };
    if (!std::ranges::all_of(files, isInside) || std::ranges::any_of(files, isItsPage) ||
        std::ranges::none_of(files, isDeeper)) {
        return files;
    }
    files.removeIf(std::not_fn(isDeeper));
    for (StoredFile& file : files) {
        file.name.remove(0, top.size());
    }
    return withoutWrappers(files);
}

/// Whose it is, and its name among that learner's files.
std::pair<QString, QString> ownerAndName(const QString& name)
{
    // Moodle writes "Ana_123_assignsubmission_file_", and Google Classroom "Ana - game.py".
    static const QRegularExpression marked(
        uR"(^([^/]+?)(?:_\d+_assignsubmission_[a-z]+_?/?| - (?=[^/]+$))(.*)$)"_s);
    if (const auto match = marked.match(name); match.hasMatch()) {
        return {match.captured(1), match.captured(2)};
    }
    return {name.section(u'/', 0, 0), name.contains(u'/') ? name.section(u'/', 1) : name};
}

/// Teams keeps each time that a learner handed in.
QList<StoredFile> latestVersionOf(QList<StoredFile> files)
{
    const auto versionOf = [](const StoredFile& file) {
        static const QRegularExpression folder(uR"((?:^|/)(?:Version|Versie|Versão) (\d+)/)"_s);
        return folder.match(file.name).captured(1).toInt();
    };
    const int latest = versionOf(std::ranges::max(files, {}, versionOf));
    files.removeIf([&](const StoredFile& file) { return versionOf(file) != latest; });
    return files;
}

} // namespace

Result<Project> readProject(const QString& path)
{
    if (!isContainer(path)) {
        const QFileInfo file(path);
        const auto bytes = readBytes(path, storedBytesLimit);
        return bytes ? projectOf(withWhatItNames(file), file.fileName()) : bytes.problem();
    }
    const auto files = storedFilesIn(path, projectFilter());
    return files ? projectOf(*files) : files.problem();
}

Result<QList<HandIn>> readClass(const QString& path)
{
    const auto files = storedFilesIn(path, projectFilter());
    if (!files) {
        return files.problem();
    }
    QStringList learners;
    QHash<QString, QList<StoredFile>> filesOf;
    for (StoredFile file : withoutWrappers(*files)) {
        QString learner;
        std::tie(learner, file.name) = ownerAndName(file.name);
        if (!filesOf.contains(learner)) {
            learners.append(learner);
        }
        filesOf[learner].append(file);
    }
    QList<HandIn> handIns;
    for (const QString& learner : std::as_const(learners)) {
        handIns.append({learner, projectOf(latestVersionOf(filesOf[learner]))});
    }
    if (handIns.isEmpty()) {
        return phrase("Check", "There is no Python or JavaScript in it.");
    }
    return handIns;
}

bool mayBeProject(const QString& path)
{
    return isContainer(path) || isCodeName(QFileInfo(path).fileName());
}

Text sourceTooLong()
{
    return phrase("Check", "The code is longer than the limit of %1 kB.").with(sourceLimit / 1000);
}

} // namespace hitbox
