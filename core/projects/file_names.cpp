#include "core/projects/file_names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

bool endsInOneOf(const QString& path, const QString& endings)
{
    const QString name = nameAsMeant(path).section(u'/', -1);
    return name.contains(u'.') &&
           endings.split(u' ').contains(name.section(u'.', -1), Qt::CaseInsensitive);
}

/// In English, Dutch and Portuguese.
constexpr QStringView asideWords =
    u"backups?|bak|bkp|old|copy|oud|oude|kopie|reserve|antig[oa]s?|velh[oa]|c[oó]pia";

} // namespace

QString nameAsMeant(QString path)
{
    static const QRegularExpression added =
        inAnyCase(uR"(( ?\(\d+\))?(\.txt)?$| ?\(\d+\)(?=\.[^/]+$))"_s);
    return path.remove(added);
}

bool isCodeName(const QString& path)
{
    static const QRegularExpression library = inAnyCase(uR"((^|/)(libraries/|\.)|\.min\.js$)"_s);
    return endsInOneOf(path, u"py pyw js mjs html htm ipynb"_s) && !isP5Library(path) &&
           !nameAsMeant(path).contains(library);
}

bool isPythonName(const QString& path)
{
    return endsInOneOf(path, u"py pyw ipynb"_s);
}

bool isPageName(const QString& path)
{
    return endsInOneOf(path, u"html htm"_s);
}

bool isNotebookName(const QString& path)
{
    return endsInOneOf(path, u"ipynb"_s);
}

bool isPictureName(const QString& path)
{
    return endsInOneOf(path, u"png jpg jpeg gif bmp"_s);
}

bool isP5Library(const QString& path)
{
    static const QRegularExpression name = inAnyCase(uR"((^|/)p5(\.|.?collide2d)[^/]*$)"_s);
    return path.contains(name);
}

bool isGameDataName(const QString& path)
{
    return endsInOneOf(path, u"pyxres pyxpal json txt csv tmx tsx map dat ini toml"_s);
}

bool isOtherArchiveName(const QString& path)
{
    return endsInOneOf(path, u"rar 7z tar gz tgz xz bz2"_s);
}

bool mayHoldLink(const QString& path)
{
    return path.endsWith(u".txt", Qt::CaseInsensitive) ||
           endsInOneOf(path, u"url webloc desktop gdoc md html htm"_s);
}

QString stemOf(const QString& path)
{
    static const QRegularExpression marks = inAnyCase(
        uR"(([ _-]+(%1)|[ _-]*(v|version|versie|versão)[ _]?\d+| ?\(\d+\))+$)"_s.arg(asideWords));
    return nameAsMeant(path).section(u'/', -1).section(u'.', 0, 0).remove(marks).toLower();
}

int versionInName(const QString& path)
{
    static const QRegularExpression counted = inAnyCase(uR"(\((\d{1,4})\)[^/]*$)"_s);
    static const QRegularExpression numbered =
        inAnyCase(uR"((?:v|version|versie|versão)[ _]?(\d{1,4})\.[^/]*$)"_s);
    const auto version = numbered.match(path);
    return version.hasMatch() ? version.captured(1).toInt()
                              : counted.match(path).captured(1).toInt() + 1;
}

int versionOfFolder(const QString& path)
{
    static const QRegularExpression folder =
        inAnyCase(uR"((?:^|/)(?:v|version|versie|versão) ?(\d{1,4})/)"_s);
    return folder.match(path).captured(1).toInt();
}

bool isSetAside(const QString& path)
{
    static const QRegularExpression word =
        inAnyCase(uR"((?<!\p{L})(%1)(?!\p{L})|(^|/)(tests/|test_))"_s.arg(asideWords));
    return path.contains(word);
}

bool isUsualStart(const QString& stem)
{
    static const QStringList names =
        u"main index sketch script game app jogo principal spel"_s.split(u' ');
    return names.contains(stem);
}

bool isPartOfGame(const QString& folder)
{
    static const QStringList names =
        u"src source code js scripts lib libs libraries classes assets data docs public dist build"_s
            .split(u' ');
    return names.contains(folder, Qt::CaseInsensitive) || isSetAside(folder + u'/') ||
           versionOfFolder(folder + u'/') > 0;
}

} // namespace hitbox
