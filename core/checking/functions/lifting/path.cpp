#include "core/checking/functions/lifting/path.h"

#include <QCache>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// `ball.pos` and `ball.rect` hold numbers of `ball`, and `ball_pos` those of "ball".
QString ownerOfHolder(const QString& path)
{
    static const QRegularExpression holder = anyCase(
        uR"((?<=.)[._]?(position|positie|posicao|location|pos|loc|center|centre|rect|hitbox|size)$)"_s);
    return spelled(QString(path).remove(holder)).toLower();
}

Meaning meaningOfName(QString name)
{
    static const QRegularExpression plural(uR"((?<!e)([xy])s$)"_s);
    static const QRegularExpression glued(uR"(^(?!year|yell|you)([xy])(?=[a-z]{3}))"_s);
    static const QRegularExpression side = anyCase(u"left|right|links|rechts|esq|dir"_s);
    static const QRegularExpression letterX(u"(?<![a-z])x(?![a-z])|X(?![a-z])"_s);
    Meaning meaning = meaningOf(name.replace(plural, uR"(\1)"_s));
    if (meaning.role == Role::Unknown) {
        return meaningOf(name.replace(glued, uR"(\1_)"_s));
    }
    // `left_paddle_x` goes with `left_paddle_y`, and is no edge of a "paddle".
    if (!meaning.owner.isEmpty() && name.contains(side) && name.contains(letterX)) {
        return {Role::X, meaningOf(name.replace(letterX, u"_y_"_s)).owner};
    }
    return meaning;
}

PathMeaning workOutMeaning(const QString& path)
{
    static const QRegularExpression speed = anyCase(
        uR"((^|[._])[dv][xy](\d|$|[_@\[])|(?<!le)vel|speed|spd|snel|vitesse|change|direction|richting|direcao|delta|gravit)"_s);
    static const QRegularExpression numbered(uR"(\[(\d+)\]$)"_s);
    static const QRegularExpression indices(uR"((\[[^\]]*\])*$)"_s);

    if (spelled(path).contains(speed)) {
        return {.isSpeed = true};
    }
    static const QRegularExpression sideways =
        anyCase(u"offset|margin|marge|scale|size|taille|tam|radius"_s);
    const QString name = lastNameOf(path);
    const Meaning meaning = meaningOfName(name);
    static const QRegularExpression view = anyCase(uR"(scroll|camera|(^|\.)cam[._]?[xy])"_s);
    if (PathMeaning{meaning.role}.isPlace() &&
        (name.contains(sideways) || spelled(path).contains(view))) {
        return {}; // A length along an axis, such as sizeX or how far the view has scrolled.
    }
    const QRegularExpressionMatch item = numbered.match(path);
    if (item.hasMatch() && !PathMeaning{meaning.role}.isPlace()) {
        const bool sizes = roleOfPair(name) == Role::Sizes || name == u"scale";
        const QList<Role> roles =
            sizes ? QList{Role::Width, Role::Height} : QList{Role::X, Role::Y};
        if (sizes || name.size() == 1 || !PathMeaning{meaning.role}.isSize()) {
            return {roles.value(item.captured(1).toInt(), Role::Unknown),
                    ownerOfHolder(parentOf(path))};
        }
    }
    const QRegularExpressionMatch tail = indices.match(path);
    const QString holder = ownerOfHolder(parentOf(path.first(tail.capturedStart())));
    QStringList owner{holder, meaning.owner};
    owner.removeAll(QString());
    return {meaning.role, owner.join(u'.') + tail.captured().toLower()};
}

} // namespace

QString spelled(const QString& path)
{
    static const QRegularExpression loopItem(uR"(^.*\[:([^\]]*)\])"_s);
    static const QRegularExpression scope(uR"(@[^.\[\]]*)"_s);
    QString name = path.contains(u':') ? QString(path).replace(loopItem, uR"(\1)"_s) : path;
    return name.contains(u'@') ? name.remove(scope) : name;
}

QString anyItem(const QString& path)
{
    static const QRegularExpression index(uR"(\[(?!\d+\])[^\]]*\])"_s);
    return path.contains(u'[') ? QString(path).replace(index, u"[]"_s) : path;
}

QString parentOf(const QString& path)
{
    return path.first(std::max<qsizetype>(0, path.lastIndexOf(path.endsWith(u']') ? u'[' : u'.')));
}

QString lastNameOf(const QString& path)
{
    return spelled(path).section(u'.', -1).section(u'[', 0, 0);
}

bool isWithin(const QString& path, const QString& whole)
{
    return path.startsWith(whole) && (path.size() == whole.size() || path[whole.size()] == u'.' ||
                                      path[whole.size()] == u'[');
}

QString ownObjectOf(const QString& className)
{
    return u"this@"_s + className;
}

bool PathMeaning::isSize() const
{
    return role == Role::Width || role == Role::Height || role == Role::Radius ||
           role == Role::Diameter || role == Role::Size;
}

PathMeaning meaningOfPath(const QString& path)
{
    constexpr int pathsRemembered = 20'000;
    thread_local QCache<QString, PathMeaning> remembered(pathsRemembered);
    if (!remembered.contains(path)) {
        // A name means the same in every function.
        static const QRegularExpression function(uR"(@\d+)"_s);
        const QString plain = QString(path).remove(function);
        remembered.insert(
            path, new PathMeaning(plain == path ? workOutMeaning(path) : meaningOfPath(plain)));
    }
    return *remembered[path];
}

bool namesAnEdge(const QString& path)
{
    static const QRegularExpression words =
        anyCase(u"left|right|top|bottom|links|rechts|boven|onder|esq|direit|cima|baixo"_s);
    return lastNameOf(path).contains(words);
}

bool isPointer(const QString& path)
{
    static const QRegularExpression words =
        anyCase(uR"(mouse|muis|souris|cursor|click|^m[xy]$|^(e|ev|evt|evento?)\.|touch)"_s);
    return spelled(path).contains(words);
}

} // namespace hitbox::lifting
