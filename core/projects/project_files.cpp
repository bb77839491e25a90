#include "core/projects/project_files.h"

#include "core/files/picture_file.h"
#include "core/files/text_file.h"
#include "core/projects/hand_ins.h"
#include "core/projects/tokens.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qint64 notebookLimit = 20 << 20; // It also holds the pictures that its cells gave.
constexpr qint64 pictureHeaderSize = 100'000;

bool nameMatches(const QString& name, const QString& pattern)
{
    return name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

bool isNotebookName(const QString& name)
{
    return nameAsMeant(name).endsWith(u".ipynb", Qt::CaseInsensitive);
}

bool isPictureName(const QString& name)
{
    return QStringList{u"png"_s, u"jpg"_s, u"jpeg"_s, u"gif"_s, u"bmp"_s}.contains(
        name.section(u'.', -1), Qt::CaseInsensitive);
}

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
    const auto text = isNotebook ? codeInNotebook(*file.bytes) : decodeText(*file.bytes);
    if (!text) {
        return aboutFile(file.name, text.problem());
    }
    const bool isPython = isNotebook || nameMatches(file.name, uR"(\.py\b[^/]*$)"_s);
    const bool isScript = nameMatches(file.name, uR"(\.(m?js|html?)\b[^/]*$)"_s);
    const Dialect named = isPython ? Dialect::Python : Dialect::JavaScript;
    return SourceFile{*text, isPython || isScript ? named : guessDialect(*text), file.name,
                      isNotebook ? QString() : file.path};
}

/// Higher for a file that is more likely to start the game.
int rankAsMain(const SourceFile& file, const QList<SourceFile>& all)
{
    static const QRegularExpression starts(
        uR"(\bpyxel\.(init|run)\(|\bset_mode\(|\bfunction\s+(setup|draw)\b|\bnew p5\()"_s);
    if (file.isPage()) {
        const bool hasCode =
            !Project{QList{file} + all}.scripts().isEmpty() ||
            !scriptsNamedIn(file.text).filter(QRegularExpression(u"^(?!http|.*p5\\.)"_s)).isEmpty();
        return hasCode ? 4 + (nameAsMeant(file.name).endsWith(u"index.html") ? 1 : 0) : -1;
    }
    const bool isImported = std::ranges::any_of(all, [&](const SourceFile& other) {
        return other.name != file.name &&
               modulesImportedBy(other.text).contains(file.module().section(u'.', -1));
    });
    return (isImported ? 0 : 2) + (file.text.contains(starts) ? 1 : 0);
}

/// Each module comes after those that it imports.
void addWithImports(const SourceFile& file, QList<SourceFile>& rest, QList<SourceFile>& ordered)
{
    rest.removeAll(file);
    for (const QString& module : modulesImportedBy(file.text)) {
        const auto found = std::ranges::find(rest, module, &SourceFile::module);
        if (found != rest.end() && found->dialect == Dialect::Python) {
            addWithImports(SourceFile(*found), rest, ordered);
        }
    }
    ordered.append(file);
}

QList<SourceFile> filesOfGame(const SourceFile& main, QList<SourceFile> all)
{
    QList<SourceFile> used;
    if (main.dialect == Dialect::Python) {
        addWithImports(main, all, used);
        return used;
    }
    static const QRegularExpression isSketch(uR"(\bfunction\s+setup\b)"_s);
    if (main.isPage()) {
        for (const QString& name : scriptsNamedIn(main.text)) {
            if (const auto file = fileCalled(name, all)) {
                used.append(*file);
            }
        }
        return QList{main} + used;
    }
    std::ranges::copy_if(all, std::back_inserter(used), [&](const SourceFile& file) {
        return file != main && file.dialect == Dialect::JavaScript && !file.isPage() &&
               !file.text.contains(isSketch);
    });
    return used << main;
}

} // namespace

const FileFilter& projectFilter()
{
    static const FileFilter filter{
        [](const QString& folder) {
            static const QStringList leftOut{u"venv"_s,     u"env"_s,         u"node_modules"_s,
                                             u"__MACOSX"_s, u"__pycache__"_s, u"site-packages"_s,
                                             u"libraries"_s};
            return !folder.startsWith(u'.') && !leftOut.contains(folder);
        },
        [](const QString& name) -> qint64 {
            if (isCodeName(name)) {
                return isNotebookName(name) ? notebookLimit : sourceLimit + 1;
            }
            return isPictureName(name) ? pictureHeaderSize : 0;
        }};
    return filter;
}

bool isCodeName(const QString& name)
{
    static const QRegularExpression code(uR"((^|/)[^./][^/]*(?<!\.min)\.(py|m?js|html?|ipynb)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString meant = nameAsMeant(name);
    return meant.contains(code) && !isP5Library(meant);
}

Result<Project> projectOf(const QList<StoredFile>& files, const QString& main)
{
    Project project;
    QList<SourceFile> sources;
    Text problem;
    for (const StoredFile& file : files) {
        if (isCodeName(file.name) || (!main.isEmpty() && file.name == main) || !file.bytes) {
            const auto source = sourceOf(file);
            if (source) {
                sources.append(*source);
            } else if (main.isEmpty() || file.name == main) {
                problem = source.problem();
            }
        } else if (const QSize size =
                       isPictureName(file.name) ? pictureSizeOf(*file.bytes) : QSize();
                   size.isValid()) {
            project.pictures[file.name.section(u'/', -1).toLower()] = size;
        }
    }
    const auto start =
        main.isEmpty() ? std::ranges::max_element(sources, {},
                                                  [&](const SourceFile& file) {
                                                      return std::pair(rankAsMain(file, sources),
                                                                       -file.name.count(u'/'));
                                                  })
                       : std::ranges::find(sources, main, &SourceFile::name);
    if (start == sources.end()) {
        return problem.isEmpty() ? phrase("Check", "There is no Python or JavaScript in it.")
                                 : problem;
    }
    // Pages and imports name a file from where the game starts.
    const QDir home(u'/' + start->name.section(u'/', 0, -2));
    for (SourceFile& source : sources) {
        source.name = home.relativeFilePath(u'/' + source.name);
    }
    const bool standsAlone =
        !main.isEmpty() && !start->isPage() && start->dialect == Dialect::JavaScript;
    project.files = standsAlone ? QList{*start} : filesOfGame(*start, sources);
    if (project.files.size() > projectFileLimit) {
        return phrase("Check", "The game has more files of code than the limit of %1.")
            .with(projectFileLimit);
    }
    if (project.scripts().isEmpty()) {
        return problem.isEmpty() ? phrase("Check", "The scripts that %1 names were not handed in.")
                                       .with(start->name)
                                 : problem;
    }
    return project;
}

} // namespace hitbox
