#include "widgets/editor/code_files.h"

#include "core/checking/exercises.h"
#include "core/files/text_file.h"
#include "core/projects/file_names.h"
#include "widgets/editor/program_choice.h"
#include "widgets/editor/project_editor.h"
#include "widgets/workbench/dialogs.h"

#include <QApplication>
#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Empty if the project has no such file.
SourceFile fileOf(const Project& project, const QString& name)
{
    const auto found = std::ranges::find(project.files, name, &SourceFile::name);
    return found == project.files.end() ? SourceFile() : *found;
}

bool haveSameCode(const Project& a, const Project& b)
{
    return std::ranges::equal(a.files, b.files, {}, &SourceFile::text, &SourceFile::text);
}

bool isGone(const SourceFile& file)
{
    return !file.path.isEmpty() && !QFileInfo::exists(file.path);
}

/// As when another program is pasted over the one that was opened.
bool replacesMostOf(const QString& old, const QString& now)
{
    constexpr qsizetype shortestLine = 6; // Any two programs share a line such as "else:".
    QStringList lines = old.split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().size() < shortestLine; });
    const qsizetype kept = std::ranges::count_if(
        lines, [&now](const QString& line) { return now.contains(line.trimmed()); });
    return lines.size() > 2 && 3 * kept < lines.size();
}

Text notUnicode(const QString& name)
{
    return phrase("Check", "%1 is not saved as UTF-8, so the lab cannot read some of its letters. "
                           "It checks the code, but will not write over that file.")
        .with(oneLine(name, 60));
}

/// Empty if cancelled.
QString askForNewFolder(QWidget* parent, const QString& suggestion)
{
    return QFileDialog::getSaveFileName(parent,
                                        phrase("Check", "Save the game in a new folder").toString(),
                                        suggestion, {}, nullptr, QFileDialog::DontConfirmOverwrite);
}

} // namespace

CodeFiles::CodeFiles(ProjectEditor& editor) : QObject(&editor), m_editor(editor), m_calm(this)
{
    m_calm.setObjectName(u"calm"_s);
    m_calm.setSingleShot(true);
    m_calm.setInterval(std::chrono::milliseconds(200));
    connect(&m_calm, &QTimer::timeout, this, &CodeFiles::lookAtDisk);
    const auto lookSoon = [this] { m_calm.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // A school's network drive may not report changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    connect(&editor, &ProjectEditor::edited, this, &CodeFiles::stateChanged);
}

void CodeFiles::open(const QString& path)
{
    if (!path.isEmpty()) {
        m_opening.runThenAsk([path] { return readHandIn(path); }, this,
                             [this, path](const HandIn& handIn) { take(path, handIn); });
    }
}

void CodeFiles::take(const QString& path, const HandIn& handIn)
{
    ProgramChoice choice{handIn.programs.first(), handIn.isWholeClass};
    if (!choice.isClass && handIn.programs.size() > 1) {
        choice = askWhichProgram(&m_editor, path, handIn.programs);
    }
    if (choice.isClass) {
        emit classFound(path);
        return;
    }
    if (!choice.program) {
        return;
    }
    const Result<Project>& project = choice.program->project;
    if (!project) {
        emit refused(aboutFile(path, project.problem()));
        return;
    }
    if (!mayDrop()) {
        return;
    }
    m_editor.load(*project);
    become(*project);
    m_calm.start(); // The learner may just have saved to this very file.
    emit opened();
    for (const SourceFile& file : project->files) {
        if (file.text.contains(QChar::ReplacementCharacter)) {
            emit refused(notUnicode(file.name));
        }
    }
}

bool CodeFiles::startWith(const Project& project)
{
    if (!mayDrop()) {
        return false;
    }
    m_editor.load(project);
    become({});
    return true;
}

void CodeFiles::resume(const Project& now, const Project& stored)
{
    m_editor.load(now);
    become(now.origin.isEmpty() && now.start.isEmpty() ? Project() : stored);
    m_calm.start();
}

bool CodeFiles::mayDrop()
{
    const Project now = m_editor.project();
    const QString code = now.joined();
    const bool isExample = std::ranges::any_of(
        exercises(), [&](const Exercise& each) { return each.source(now.dialect()) == code; });
    if (!isModified() || isExample) {
        return true;
    }
    const Answer answer = ask(
        &m_editor, phrase("Check", "Replace your code?"),
        phrase("Check", "The code that is here now has not been saved in a file."),
        phrase("Check", "Save it first"), phrase("Check", "Replace"), phrase("Dialog", "Cancel"));
    return answer == Answer::Destroy || (answer == Answer::Accept && save());
}

void CodeFiles::become(const Project& stored)
{
    m_looking.cancel();
    m_stored = stored;
    m_isGone = false;
    m_declined.reset();
    watch();
    emit stateChanged();
}

QString CodeFiles::name() const
{
    return m_stored.start.section(u'/', -1);
}

bool CodeFiles::isModified() const
{
    const Project now = m_editor.project();
    if (m_stored.files.isEmpty()) {
        return !now.files.first().text.trimmed().isEmpty() || now.files.size() > 1;
    }
    return m_isGone || !haveSameCode(now, m_stored);
}

/// Empty if saving the file in its place loses nothing.
Text CodeFiles::riskInSaving(const SourceFile& file) const
{
    const SourceFile before = fileOf(m_stored, file.name);
    if (compareWithDisk(before) == OnDisk::Changed) {
        return phrase("Files", "The file may have been changed by another window or program.");
    }
    if (!isGone(before) && replacesMostOf(before.text, file.text)) {
        return phrase("Check", "This would replace nearly all the code in the file.");
    }
    return {};
}

bool CodeFiles::save()
{
    const Project now = m_editor.project();
    if (std::ranges::count(now.files, QString(), &SourceFile::path) > 0) {
        return saveAs();
    }
    QList<SourceFile> unsaved = now.files;
    unsaved.removeIf([this](const SourceFile& file) {
        return file.text == fileOf(m_stored, file.name).text && !isGone(file);
    });
    for (const SourceFile& file : std::as_const(unsaved)) {
        const bool mustStay = compareWithDisk(file) == OnDisk::NotUnicode;
        const Text risk = mustStay ? notUnicode(file.name) : riskInSaving(file);
        if (risk.isEmpty()) {
            continue;
        }
        const Answer answer =
            ask(&m_editor, risk, verbatim(QDir::toNativeSeparators(file.path)),
                phrase("Dialog", "Save under another name"),
                mustStay ? Text() : phrase("Dialog", "Replace"), phrase("Dialog", "Cancel"));
        if (answer != Answer::Destroy) {
            return answer == Answer::Accept && saveAs();
        }
    }
    for (const SourceFile& file : std::as_const(unsaved)) {
        if (const auto written = writeSourceFile(file, file.path); !written) {
            return failedToSave(written.problem());
        }
    }
    become(now);
    m_calm.start(); // Another of its files may have changed.
    emit succeeded(phrase("Files", "Saved as %1.").with(name()));
    return true;
}

/// Gives nothing if the learner cancels.
Result<std::optional<SavedProject>> CodeFiles::askAndWrite(const Project& project)
{
    const SourceFile& first = project.files.first();
    const QFileInfo origin(project.origin);
    const QDir beside = project.origin.isEmpty() ? QDir(inDocuments({})) : origin.dir();
    Result<SavedProject> saved = SavedProject();
    if (needsFolder(project)) {
        const QString usual = beside.filePath(origin.completeBaseName());
        QString unused = usual;
        for (int number = 2; QFileInfo::exists(unused); ++number) {
            unused = u"%1 %2"_s.arg(usual).arg(number);
        }
        const QString folder = askForNewFolder(&m_editor, unused);
        if (folder.isEmpty()) {
            return std::optional<SavedProject>();
        }
        saved = saveAsFolder(project, m_stored, folder);
    } else {
        const QString suffix = project.dialect() == Dialect::Python ? u"py"_s : u"js"_s;
        const QString stem = name().isEmpty() ? phrase("Variable", "game").toString()
                                              : QFileInfo(nameAsMeant(name())).completeBaseName();
        const QDir folder = first.path.isEmpty() ? beside : QFileInfo(first.path).dir();
        const QString path = askWhereToSave(&m_editor, phrase("Check", "Save the code"),
                                            folder.filePath(stem + u'.' + suffix),
                                            nameOf(project.dialect()), suffix);
        if (path.isEmpty()) {
            return std::optional<SavedProject>();
        }
        if (QFileInfo(path) == QFileInfo(first.path) &&
            compareWithDisk(first) == OnDisk::NotUnicode) {
            return notUnicode(first.name);
        }
        saved = saveAsFile(project, path);
    }
    if (!saved) {
        return saved.problem();
    }
    return std::optional(*saved);
}

bool CodeFiles::saveAs()
{
    const auto result = askAndWrite(m_editor.project());
    if (!result) {
        return failedToSave(result.problem());
    }
    const std::optional<SavedProject>& saved = *result;
    if (!saved) {
        return false;
    }
    m_editor.edit(saved->project);
    become(saved->project);
    const Text done = phrase("Files", "Saved as %1.").with(QFileInfo(m_stored.origin).fileName());
    if (saved->leftFilesBehind) {
        emit refused(symbols("%1 %2", done,
                             phrase("Check", "Not all of its pictures and other files came along. "
                                             "Copy those there yourself.")));
    } else {
        emit succeeded(done);
    }
    return true;
}

bool CodeFiles::failedToSave(const Text& problem)
{
    tell(&m_editor,
         phrase("Check",
                "The code was not saved. It is still open, so you can save it somewhere else."),
         problem);
    return false;
}

/// An editor may save by putting a new file in the old one's place, which ends the watch on that
/// file. So its folder is watched too, and this is called again after each change.
void CodeFiles::watch()
{
    QSet<QString> paths;
    for (const SourceFile& file : std::as_const(m_stored.files)) {
        const QString path = file.path.isEmpty() ? m_stored.origin : file.path;
        if (!path.isEmpty()) {
            paths << path << QFileInfo(path).path();
        }
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!paths.remove(watched)) {
            m_watcher.removePath(watched);
        }
    }
    for (const QString& path : std::as_const(paths)) {
        if (QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void CodeFiles::lookAtDisk()
{
    if (m_stored.origin.isEmpty()) {
        return;
    }
    watch();
    const auto read = [origin = m_stored.origin, start = m_stored.start] {
        HandIn handIn = readHandIn(origin);
        return handIn.pick(start) && handIn.project() ? *handIn.project() : Project();
    };
    m_looking.runThenAsk(read, this, [this, before = m_stored](const Project& onDisk) {
        // Nothing changes under a question that is open.
        if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
            before != m_stored) {
            m_calm.start();
        } else {
            follow(onDisk);
        }
    });
}

/// `onDisk` has no files if the program could not be read again.
void CodeFiles::follow(const Project& onDisk)
{
    // A file that was renamed, with every mention of it, is not missed.
    m_isGone = std::ranges::any_of(m_stored.files, [&onDisk](const SourceFile& file) {
        const auto namesIt = [&file](const SourceFile& other) {
            return other.text.contains(QFileInfo(file.name).baseName());
        };
        return isGone(file) &&
               (onDisk.files.isEmpty() || std::ranges::any_of(onDisk.files, namesIt));
    });
    emit stateChanged();
    if (m_isGone || onDisk.files.isEmpty() || haveSameCode(onDisk, m_stored) ||
        onDisk == m_declined) {
        return;
    }
    const Project now = m_editor.project();
    Project merged = onDisk;
    QStringList conflicts;
    for (const SourceFile& mine : now.files) {
        const QString before = fileOf(m_stored, mine.name).text;
        const auto theirs = std::ranges::find(merged.files, mine.name, &SourceFile::name);
        if (mine.text == before) {
            continue;
        }
        if (theirs != merged.files.end() && (theirs->text == before || theirs->text == mine.text)) {
            theirs->text = mine.text;
        } else {
            conflicts.append(mine.name);
        }
    }
    if (!conflicts.isEmpty() &&
        ask(&m_editor,
            phrase("Check", "%1 was changed by another program, and here too.")
                .with(oneLine(conflicts.join(u", "_s), 100)),
            phrase("Check", "Which version do you want to go on with?"), {},
            phrase("Check", "Load the file"),
            phrase("Check", "Keep my changes")) != Answer::Destroy) {
        m_declined = onDisk;
        return;
    }
    m_editor.edit(merged);
    become(onDisk);
    emit followed();
    emit succeeded(phrase("Check", "%1 was changed by another program. This is the new version.")
                       .with(name()));
}

} // namespace hitbox
