#include "core/checking/functions/lifting/encounter.h"

#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/values.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

Expression withoutFlags(const Expression& condition)
{
    if (!condition.is(Op::And) && !condition.is(Op::Or) && !condition.is(Op::Not)) {
        return condition.is(Op::Input) ? Expression() : condition;
    }
    QList<Expression> parts;
    std::ranges::transform(condition.parts(), std::back_inserter(parts), withoutFlags);
    return condition.withParts(parts);
}

/// Whether the x and the y are compared with those of one and the same body.
bool meetOneBody(const QString& x, const QString& y, const QList<Body>& bodies,
                 const Expression& condition)
{
    const auto areCompared = [&](const QString& first, const QString& second) {
        return std::ranges::any_of(condition.comparisons(), [&](const Expression& question) {
            return question.inputs().contains(first) && question.inputs().contains(second);
        });
    };
    return std::ranges::any_of(bodies, [&](const Body& body) {
        return body.isWhole() && areCompared(x, body.x) && areCompared(y, body.y);
    });
}

QList<Body> bodiesIn(const Expression& condition)
{
    QList<Body> bodies;
    // Only what is compared: a `this.left` that is asked by itself is a flag.
    for (const QString& path : placesOf(withoutFlags(condition))) {
        const PathMeaning meaning = meaningOfPath(path);
        const auto coordinate = meaning.isX() ? &Body::x : &Body::y;
        auto body = std::ranges::find_if(bodies, [&](const Body& each) {
            return each.owner == meaning.owner && (each.*coordinate).isEmpty();
        });
        (body == bodies.end() ? bodies.emplace_back(Body{meaning.owner}) : *body).*coordinate =
            path;
    }
    // Buttons in a column share an x, as `xb` with `yb1` and `yb2`. A paddle may have the x of the
    // mouse.
    const auto withoutX = std::ranges::find(bodies, QString(), &Body::x);
    const auto withoutY = std::ranges::find(bodies, QString(), &Body::y);
    if (std::ranges::count(bodies, false, &Body::isWhole) == 2 && withoutX != bodies.end() &&
        withoutY != bodies.end() &&
        ((!isPointer(withoutX->y) && !isPointer(withoutY->x)) ||
         meetOneBody(withoutY->x, withoutX->y, bodies, condition))) {
        withoutX->x = withoutY->x;
        bodies.erase(withoutY);
    }
    return bodies;
}

bool uses(const Expression& term, const Body& body)
{
    return std::ranges::any_of(term.inputs(), [&](const QString& path) { return body.has(path); });
}

/// A question about one body alone is about the edge of the screen, unless the other body's
/// coordinate is a number in the code.
bool concerns(const Expression& question, const Body& fixed, const Body& mover)
{
    const QStringList places = placesOf(question);
    const auto isTheirs = [&](const QString& path) { return fixed.has(path) || mover.has(path); };
    if (places.isEmpty() || question.is(Op::Input) || !std::ranges::all_of(places, isTheirs) ||
        !uses(question, mover)) {
        return false;
    }
    const auto facesNumber = [&](const QString& path) {
        return (path == mover.x ? fixed.x : fixed.y).isEmpty();
    };
    return uses(question, fixed) ||
           (std::ranges::all_of(places, facesNumber) && !question.contains(Op::Unknown));
}

/// Nothing if no part of the term concerns the two.
std::optional<Expression> partAbout(const Expression& term, const Body& fixed, const Body& mover)
{
    if (term.is(Op::Not)) {
        const auto part = partAbout(term[0], fixed, mover);
        return part ? std::optional(negated(*part)) : std::nullopt;
    }
    if (term.is(Op::Choice) && term.isYesOrNo()) {
        return partAbout(either(both(term[0], term[1]), both(negated(term[0]), term[2])), fixed,
                         mover);
    }
    if (!term.is(Op::And) && !term.is(Op::Or)) {
        return concerns(term, fixed, mover) ? std::optional(term) : std::nullopt;
    }
    const auto first = partAbout(term[0], fixed, mover);
    const auto second = partAbout(term[1], fixed, mover);
    if (first && second) {
        return term.withParts({*first, *second});
    }
    return first ? first : second;
}

std::optional<Encounter> encounterOf(const Expression& condition, Body fixed, Body mover)
{
    if (!mover.isWhole() || (fixed.isWhole() && isPointer(fixed.x))) {
        std::swap(fixed, mover);
    }
    const auto part = mover.isWhole() ? partAbout(condition, fixed, mover) : std::nullopt;
    if (!part || !part->inputs().contains(mover.x) || !part->inputs().contains(mover.y)) {
        return std::nullopt;
    }
    return Encounter{fixed, mover, *part};
}

} // namespace

QString Body::name() const
{
    const QString& path = x.isEmpty() ? y : x;
    if (spelled(path).startsWith(u"this.") && !owner.contains(u'.')) {
        return path.section(u'@', 1).section(u'.', 0, 0);
    }
    const QString own = owner.section(u'.', -1);
    const bool isWord = !own.isEmpty() && own.front().isLetter();
    return isWord || !isWhole() ? own : u"%1, %2"_s.arg(spelled(x), spelled(y));
}

QList<Encounter> encountersIn(const Expression& condition, const Expression& latest)
{
    const QList<Body> bodies = bodiesIn(condition);
    const QList<Expression> questions = latest.comparisons();
    QList<Encounter> encounters;
    for (qsizetype first = 0; first < bodies.size(); ++first) {
        bool meetsAnother = false;
        for (qsizetype second = 0; second < bodies.size(); ++second) {
            const bool compared =
                first != second && std::ranges::any_of(questions, [&](const Expression& question) {
                    return uses(question, bodies[first]) && uses(question, bodies[second]);
                });
            meetsAnother |= compared;
            if (const auto found = compared && first < second
                                       ? encounterOf(condition, bodies[first], bodies[second])
                                       : std::nullopt) {
                encounters.append(*found);
            }
        }
        if (const auto found = !meetsAnother && uses(latest, bodies[first])
                                   ? encounterOf(condition, {}, bodies[first])
                                   : std::nullopt) {
            encounters.append(*found);
        }
    }
    // With two of one coordinate under one name, it is not known which is the position.
    for (Encounter& each : encounters) {
        if (std::ranges::count(bodies, each.fixed.owner, &Body::owner) > 1 ||
            std::ranges::count(bodies, each.mover.owner, &Body::owner) > 1) {
            each.condition = both(each.condition, Expression());
        }
    }
    return encounters;
}

} // namespace hitbox::lifting
