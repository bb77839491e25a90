#include "core/projects/project.h"

#include "core/projects/file_names.h"

#include "core/projects/libraries.h"
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct ScriptTag {
    QString file; ///< Empty for a script that stands in the page itself.
    QString code; ///< After as many empty lines as the page has before it.
};

QList<ScriptTag> scriptTagsIn(const QString& page)
{
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression tag(
        uR"(<!--.*?-->(*SKIP)(*FAIL)|<script\b([^>]*)>(.*?)</script)"_s, options);
    static const QRegularExpression source(uR"-(\bsrc\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))-"_s,
                                           options);
    static const QRegularExpression otherLanguage(
        uR"(\btype\s*=\s*+["']?+(?!module|\w+/javascript))"_s, options);
    QList<ScriptTag> tags;
    for (const auto& match : tag.globalMatch(page)) {
        const QString named = source.match(match.captured(1)).captured(1).section(u'?', 0, 0);
        if (!named.isEmpty()) {
            tags.append({QDir::cleanPath(QUrl::fromPercentEncoding(named.toUtf8()))});
        } else if (!match.captured(1).contains(otherLanguage)) {
            tags.append({{},
                         QString(page.first(match.capturedStart(2)).count(u'\n'), u'\n') +
                             match.captured(2)});
        }
    }
    return tags;
}

} // namespace

std::optional<SourceFile> fileCalled(const QString& name, const QList<SourceFile>& files)
{
    std::optional<SourceFile> renamed;
    for (const SourceFile& file : files) {
        if (file.name.compare(name, Qt::CaseInsensitive) == 0) {
            return file;
        }
        if (nameAsMeant(file.name).compare(name, Qt::CaseInsensitive) == 0 &&
            (!renamed || versionInName(file.name) > versionInName(renamed->name))) {
            renamed = file;
        }
    }
    return renamed;
}

bool SourceFile::isPage() const
{
    return isPageName(name);
}

QString SourceFile::module() const
{
    return nameAsMeant(name).section(u'.', 0, 0).replace(u'/', u'.').remove(u".__init__"_s);
}

QList<SourceFile> Project::scripts() const
{
    if (files.isEmpty() || !files.first().isPage()) {
        return files;
    }
    QList<SourceFile> loaded;
    for (const ScriptTag& tag : scriptTagsIn(files.first().text)) {
        if (tag.file.isEmpty()) {
            loaded.append({tag.code, Dialect::JavaScript, files.first().name});
        } else if (const auto file = fileCalled(tag.file, files)) {
            loaded.append(*file);
        }
    }
    return loaded;
}

bool Project::lacksScripts() const
{
    static const QRegularExpression builtIn(uR"(\bp5\.?(sound|dom|collide2d)?(\.min)?\.js$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (!files.value(0).isPage()) {
        return !entries && !QFileInfo(origin).isDir() && !isZipName(origin);
    }
    return std::ranges::any_of(scriptsNamedIn(files.first().text), [this](const QString& name) {
        return !name.contains(builtIn) && !fileCalled(name, files);
    });
}

bool Project::isGame() const
{
    return libraryOf(*this).has_value();
}

QString Project::joined() const
{
    QStringList texts;
    std::ranges::transform(scripts(), std::back_inserter(texts), &SourceFile::text);
    return texts.join(u'\n');
}

QStringList Project::namespaces() const
{
    if (dialect() != Dialect::Python || files.size() < 2) {
        return {joined()};
    }
    QStringList sources;
    QString before;
    for (const SourceFile& module : files) {
        sources.append(before + module.text);
        for (const QString& line : module.text.split(u'\n')) {
            before += QString(line.size(), u' ') + u'\n';
        }
    }
    return sources;
}

QMap<QString, QByteArray> Project::codeFiles() const
{
    QMap<QString, QByteArray> byName;
    for (const SourceFile& file : files) {
        byName[nameAsMeant(file.name)] = file.text.toUtf8();
    }
    return byName;
}

std::optional<int> Project::joinedLine(const SourceLine& place) const
{
    int before = 0;
    for (const SourceFile& script : scripts()) {
        const int count = static_cast<int>(script.text.count(u'\n')) + 1;
        if (nameAsMeant(script.name) == nameAsMeant(place.file) && place.line <= count) {
            return before + place.line;
        }
        before += count;
    }
    return std::nullopt;
}

QString Project::textOf(const SourceLine& place) const
{
    return fileCalled(place.file, files)
        .value_or(files.value(0))
        .text.section(u'\n', place.line - 1, place.line - 1);
}

SourceLine Project::lineAt(int joinedLine) const
{
    int line = joinedLine;
    for (const SourceFile& script : joinedLine > 0 ? scripts() : QList<SourceFile>()) {
        const int count = static_cast<int>(script.text.count(u'\n')) + 1;
        if (line <= count) {
            return {script.name, line};
        }
        line -= count;
    }
    return {};
}

QHash<QString, QList<Edit>> Project::inFiles(const QList<Edit>& edits) const
{
    const QString whole = joined();
    QHash<QString, QList<Edit>> editsOf;
    for (const Edit& edit : edits) {
        const qsizetype lineStart = whole.left(edit.start).lastIndexOf(u'\n') + 1;
        const SourceLine place = lineAt(static_cast<int>(whole.left(edit.start).count(u'\n')) + 1);
        const auto file = std::ranges::find(files, place.file, &SourceFile::name);
        const QString text = file == files.end() ? QString() : file->text;
        const qsizetype inFile =
            place.line > 1 ? text.section(u'\n', 0, place.line - 2).size() + 1 : 0;
        if (!text.mid(inFile).startsWith(whole.mid(lineStart, edit.end - lineStart))) {
            return {};
        }
        editsOf[place.file].append(
            {inFile + edit.start - lineStart, inFile + edit.end - lineStart, edit.text});
    }
    return editsOf;
}

std::optional<Project> Project::edited(const QList<Edit>& edits) const
{
    const QHash<QString, QList<Edit>> editsOf = inFiles(edits);
    Project changed = *this;
    for (SourceFile& file : changed.files) {
        file.text = hitbox::edited(file.text, editsOf.value(file.name), Lines::MayShift);
    }
    return editsOf.isEmpty() ? std::nullopt : std::optional(changed);
}

QStringList scriptsNamedIn(const QString& page)
{
    QStringList names;
    for (const ScriptTag& tag : scriptTagsIn(page)) {
        names.append(tag.file);
    }
    names.removeAll(QString());
    return names;
}

QStringList modulesImportedBy(const QString& source)
{
    static const QRegularExpression statement(
        uR"(^[ \t]*(?:from[ \t]+\.?([\w.]*)[ \t]+)?import[ \t]+([^#\n]*))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList modules;
    for (const auto& match : statement.globalMatch(source)) {
        const QString package = match.captured(1);
        modules.append(package);
        for (const QString& part : match.captured(2).split(u',')) {
            const QString name = part.trimmed().section(u' ', 0, 0);
            modules.append(package.isEmpty() ? name : package + u'.' + name);
        }
    }
    modules.removeAll(QString());
    return modules;
}

} // namespace hitbox
