#include "core/checking/games/experiments/thing_names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

const QRegularExpression& anIndex()
{
    static const QRegularExpression index(uR"(\[\d+\])"_s);
    return index;
}

/// "ship" for "ship.rect.x", "shipX", "x_ship" or "ship_pos[0]", and "cars[2]" for "xCars[2]".
QString withoutCoordinate(QString path, bool endsInAxis)
{
    static const QRegularExpression lastIndex(uR"(\[\d+\]$)"_s);
    static const QRegularExpression field(uR"((\.\w+|\['[^']*'\])$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression holder(
        uR"([._](rect|pos|position|posicao|positie|location|hitbox)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression axis(
        uR"(^(pos_?)?[xyXY](_?[pP]os)?(_|(?=[A-Z]))|(_?[pP]os)?(_[xy]|[XY])(_?[pP]os\w*)?(?=$|\[))"_s);
    if (endsInAxis) {
        path.remove(lastIndex);
    } else if (const QString owner = QString(path).remove(field);
               owner != path && !plainPath(owner + u'.').isEmpty()) {
        path = owner;
    }
    const QString name = plainPath(path).remove(holder);
    const QString bare = QString(name).remove(axis);
    return bare.isEmpty() ? name : bare;
}

QString nameFor(const QList<Variable>& coordinates, const QStringList& patterns)
{
    QStringList names;
    for (qsizetype index = 0; index < coordinates.size(); ++index) {
        // In pos[0] and pos[1] the index is the axis, but in xs[2] and ys[2] it is the member.
        const QString& path = coordinates[index].path;
        const bool sharesList =
            coordinates.size() < 2 ||
            coordinates[0].path.section(u'[', 0, -2) == coordinates[1].path.section(u'[', 0, -2);
        names.append(withoutCoordinate(
            path, patterns.value(index).endsWith(u']') &&
                      patterns.value(index).chopped(1).back().isDigit() && sharesList));
    }
    names.removeDuplicates();
    return names.join(u", "_s);
}

} // namespace

QString plainPath(QString path)
{
    static const QRegularExpression self(uR"(^(self|this)\.)"_s);
    return path.remove(self);
}

QStringList patternsOf(const QList<Variable>& variables)
{
    QStringList patterns;
    QSet<QString> paths;
    for (const Variable& variable : variables) {
        paths.insert(variable.path);
    }
    for (const Variable& variable : variables) {
        const QString list = variable.path.section(u'[', 0, -2);
        const bool isInShortList = variable.path.endsWith(u']') && !paths.contains(list + u"[8]"_s);
        const qsizetype kept = isInShortList ? list.size() : variable.path.size();
        patterns.append(variable.path.first(kept).replace(anIndex(), u"[]"_s) +
                        variable.path.sliced(kept));
    }
    return patterns;
}

void nameThings(QList<Thing>& things, const QList<Variable>& variables,
                const QList<Variable>& following)
{
    const QStringList patterns = patternsOf(variables);
    QSet<QString> taken;
    for (Thing& thing : things) {
        QList<Variable> coordinates;
        QStringList ownPatterns;
        for (const auto& handle : thing.handles) {
            if (handle && handle->variable != Handle::mouse) {
                coordinates.append(variables.at(handle->variable));
                ownPatterns.append(patterns.at(handle->variable));
            }
        }
        if (coordinates.isEmpty() && thing.followsMouse() && !thing.draws.isEmpty()) {
            coordinates = following.mid(0, 2);
            ownPatterns = patternsOf(coordinates);
        }
        const QString unnamed = thing.isFixed()
                                    ? phrase("Game", "shape at %1")
                                          .with(hitbox::coordinates(Decimal{qRound(thing.box.x())},
                                                                    Decimal{qRound(thing.box.y())}))
                                          .toString()
                                    : phrase("Game", "the mouse").toString();
        thing.name =
            coordinates.isEmpty() ? unnamed : oneLine(nameFor(coordinates, ownPatterns), 40);
        thing.kind = QString(thing.name).remove(anIndex());
        // A sprite group holds things of several classes.
        if (const QString owner = coordinates.value(0).owner;
            thing.isMember() && !owner.isEmpty()) {
            const bool isMixed = std::ranges::any_of(variables, [&](const Variable& other) {
                return other.owner != owner && !other.owner.isEmpty() &&
                       plainPath(other.path).startsWith(thing.kind + u'[') &&
                       other.path.count(u'.') == coordinates[0].path.count(u'.');
            });
            thing.kind = isMixed ? owner : thing.kind;
        }
        while (taken.contains(thing.name)) {
            thing.kind = thing.name += u'′';
        }
        taken.insert(thing.name);
    }
}

} // namespace hitbox::games
