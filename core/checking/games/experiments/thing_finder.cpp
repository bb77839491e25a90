#include "core/checking/games/experiments/thing_finder.h"

#include "core/checking/games/experiments/thing_names.h"

#include <cmath>

namespace hitbox::games {
namespace {

constexpr double nudge = 2;
constexpr qsizetype mostFamilies = 250;
constexpr double placeTolerance = 0.01; // In pixels.

using DrawKey = std::pair<int, int>; // The call stack, and how often that drew before.

QHash<DrawKey, const Draw*> byKey(const Frame& frame, QHash<int, int>& counts)
{
    QHash<DrawKey, const Draw*> draws;
    for (const Draw& draw : frame.draws) {
        draws.insert({draw.callStack, counts[draw.callStack]++}, &draw);
    }
    return draws;
}

/// How a nudge moved one draw.
struct Shift {
    std::size_t axis = 0;
    double pixels = 0; ///< For a nudge of one.
};

/// On the screen, or else in the game's own coordinates: a camera may follow the thing.
std::optional<Shift> shiftBetween(const Draw& before, const Draw& after, double by)
{
    for (const auto& [from, to] :
         {std::pair{before.onScreen(), after.onScreen()}, {before.box, after.box}}) {
        const QPointF moved = (to.topLeft() - from.topLeft()) / by;
        const bool keepsSize =
            qAbs(to.width() - from.width()) + qAbs(to.height() - from.height()) < placeTolerance;
        for (const std::size_t axis : {0, 1}) {
            if (keepsSize && along(moved, axis) > 1 - placeTolerance &&
                qAbs(along(moved, 1 - axis)) < 0.3) {
                return Shift{axis, along(moved, axis)};
            }
        }
    }
    return std::nullopt;
}

class ThingFinder {
public:
    explicit ThingFinder(PausedGame& game) : m_game(game), m_plain(game.play({{}, {}}).frames) {}

    QList<Thing> things()
    {
        for (const QList<int>& family : families()) {
            findHandlesAmong(family);
        }
        findMouse();
        QList<Thing> things = grouped();
        addFixedDraws(things);
        nameThings(things, m_game.variables(), m_following);
        return things;
    }

private:
    using Shifts = QMap<qsizetype, Shift>; ///< By the index of the draw.

    /// Such as every rocks[…].x, which are nudged together.
    QList<QList<int>> families() const
    {
        QHash<QString, qsizetype> indices;
        QList<QList<int>> all;
        const QStringList patterns = patternsOf(m_game.variables());
        for (int index = 0; index < m_game.variables().size(); ++index) {
            if (m_game.variables()[index].number) {
                if (!indices.contains(patterns[index])) {
                    indices.insert(patterns[index], all.size());
                    all.emplace_back();
                }
                all[indices[patterns[index]]].append(index);
            }
        }
        return all.mid(0, mostFamilies);
    }

    double valueOf(int variable) const { return m_game.variables()[variable].number.value_or(0); }

    /// A position moves a draw by the same in both frames. A speed moves it further in the second,
    /// and a copy is overwritten.
    Shifts shiftsAfter(const Step& step, double by) const
    {
        const QList<Frame> frames = m_game.play({step, {}}).frames;
        std::array<QHash<DrawKey, Shift>, 2> found;
        const bool drawsTwice = !m_plain.value(1).draws.isEmpty();
        for (qsizetype index = 0; index < std::min(frames.size(), m_plain.size()); ++index) {
            QHash<int, int> counts;
            QHash<int, int> plainCounts;
            const auto draws = byKey(frames[index], counts);
            for (const auto& [key, before] : byKey(m_plain[index], plainCounts).asKeyValueRange()) {
                const auto shift = counts[key.first] == plainCounts[key.first]
                                       ? shiftBetween(*before, *draws[key], by)
                                       : std::nullopt;
                if (shift) {
                    found.at(index).insert(key, *shift);
                }
            }
        }
        Shifts shifts;
        QHash<int, int> turns;
        for (qsizetype index = 0; index < m_game.frame().draws.size(); ++index) {
            const int callStack = m_game.frame().draws[index].callStack;
            const DrawKey key{callStack, turns[callStack]++};
            if (found[0].contains(key) && (!drawsTwice || lasts(found[0][key], found[1], key))) {
                shifts.insert(index, found[0][key]);
            }
        }
        return shifts;
    }

    /// An animation may be drawn by another line in the second frame.
    bool lasts(Shift first, const QHash<DrawKey, Shift>& second, DrawKey key) const
    {
        const auto isAlike = [first](Shift other) {
            return other.axis == first.axis && qAbs(other.pixels - first.pixels) < 0.3;
        };
        const bool isDrawnAgain =
            std::ranges::count(m_plain.at(1).draws, key.first, &Draw::callStack) > key.second;
        return isDrawnAgain ? second.contains(key) && isAlike(second[key])
                            : std::ranges::any_of(second, isAlike);
    }

    Shifts shiftsOf(const QList<int>& variables, double by) const
    {
        Step step;
        for (const int variable : variables) {
            step.put.append({variable, valueOf(variable) + by});
        }
        return shiftsAfter(step, by);
    }

    /// A thing that stands against a wall or on a floor can only be nudged the other way.
    bool mayBePosition(int variable) const
    {
        return qAbs(valueOf(variable)) > nudge &&
               std::ranges::any_of(
                   m_game.frame().draws, [value = valueOf(variable)](const Draw& draw) {
                       const QRectF near = draw.onScreen().adjusted(-nudge, -nudge, nudge, nudge);
                       const bool isSmall = near.width() < 300 && near.height() < 300;
                       return isSmall && !draw.isWriting() &&
                              ((near.left() <= value && value <= near.right()) ||
                               (near.top() <= value && value <= near.bottom()));
                   });
    }

    /// Each round nudges those members whose number has one bit set, so the rounds in which a draw
    /// moves spell the number of its member.
    void findHandlesAmong(const QList<int>& family)
    {
        double by = nudge;
        Shifts all = shiftsOf(family, by);
        if (all.isEmpty() && mayBePosition(family.first())) {
            all = shiftsOf(family, by = -nudge);
        }
        QHash<qsizetype, qsizetype> memberOf;
        for (qsizetype bit = 1; bit <= family.size() && family.size() > 1 && !all.isEmpty();
             bit *= 2) {
            QList<int> some;
            for (qsizetype member = 0; member < family.size(); ++member) {
                if (((member + 1) & bit) != 0) {
                    some.append(family[member]);
                }
            }
            for (const qsizetype draw : shiftsOf(some, by).keys()) {
                memberOf[draw] |= bit;
            }
        }
        for (const auto& [draw, shift] : all.asKeyValueRange()) {
            if (const int variable =
                    family.value(family.size() == 1 ? 0 : memberOf.value(draw) - 1, -1);
                variable >= 0) {
                addHandle(draw, shift, variable, valueOf(variable));
            }
        }
    }

    void addHandle(qsizetype draw, Shift shift, int variable, double value)
    {
        m_handles[draw]
            .at(shift.axis)
            .append({variable, value, std::round(shift.pixels * 100) / 100});
        ++m_drawsMovedBy[variable];
    }

    void findMouse()
    {
        constexpr int far = 7; // Well clear of a rounding.
        const QPoint mouse = m_game.moment().mouse;
        for (const std::size_t axis : {0, 1}) {
            const Step step{.events = {Event::ofMouse(mouse + onAxis(axis, far).toPoint())}};
            for (const auto& [draw, shift] : shiftsAfter(step, far).asKeyValueRange()) {
                if (shift.axis == axis) {
                    m_handles[draw].at(axis) = {{Handle::mouse, along(mouse, axis), shift.pixels}};
                    m_mouseDraws = true;
                }
            }
        }
        // What follows the mouse is named after the variables that do.
        const auto variablesAt = [this](QPoint position) {
            return m_game
                .play({{.events = {Event::ofMouse(position)}, .read = true, .blind = true}})
                .frames.value(0)
                .variables;
        };
        if (m_mouseDraws) {
            const QList<Variable> before = variablesAt(mouse);
            const QList<Variable> after = variablesAt(mouse + QPoint(far, far));
            for (qsizetype index = 0; index < std::min(before.size(), after.size()); ++index) {
                if (qAbs(after[index].number.value_or(0) - before[index].number.value_or(0) - far) <
                    placeTolerance) {
                    m_following.append(after[index]);
                }
            }
        }
    }

    /// The number that moves the fewest other draws: a brick's own x, and not the wall's.
    std::optional<Handle> ownHandle(const QList<Handle>& handles) const
    {
        const auto own = std::ranges::min_element(handles, {}, [this](const Handle& handle) {
            return std::pair(qAbs(handle.pixels - 1) > placeTolerance,
                             m_drawsMovedBy.value(handle.variable));
        });
        return own == handles.end() ? std::nullopt : std::optional(*own);
    }

    /// An eye at x + gap has a number of its own, but is a part of the face at x and y.
    bool isPartOf(const Thing& part, const Thing& whole) const
    {
        const auto isMovedBy = [&](std::size_t axis) {
            const auto& handle = whole.handles.at(axis);
            return handle && m_handles.value(part.draws.first()).at(axis).contains(*handle);
        };
        const bool sharesOne =
            part.handles[0] == whole.handles[0] || part.handles[1] == whole.handles[1];
        return sharesOne && isMovedBy(0) && isMovedBy(1);
    }

    QList<Thing> grouped() const
    {
        const QList<Draw>& draws = m_game.frame().draws;
        QList<Thing> things;
        for (const auto& [draw, handles] : m_handles.asKeyValueRange()) {
            const std::array own{ownHandle(handles[0]), ownHandle(handles[1])};
            const auto same = std::ranges::find(things, own, &Thing::handles);
            (same == things.end() ? things.emplace_back(Thing{.handles = own}) : *same)
                .draws.append(draw);
        }
        for (qsizetype index = things.size() - 1; index >= 0; --index) {
            const auto whole = std::ranges::find_if(things, [&](const Thing& other) {
                return &other != &things[index] && isPartOf(things[index], other);
            });
            if (whole != things.end()) {
                whole->draws += things[index].draws;
                std::ranges::sort(whole->draws);
                things.removeAt(index);
            }
        }
        for (Thing& thing : things) {
            const bool isAllWriting = std::ranges::all_of(
                thing.draws, [&](qsizetype index) { return draws[index].isWriting(); });
            for (const qsizetype index : std::as_const(thing.draws)) {
                thing.box |= isAllWriting || !draws[index].isWriting()
                                 ? draws[index].onScreen().adjusted(0, 0, 1e-6, 1e-6)
                                 : QRectF();
            }
            const auto& [across, down] = m_handles.value(thing.draws.first());
            thing.movedBy = across + down;
            thing.toScreen = coordinatesOf(thing, draws[thing.draws.first()]);
        }
        things.removeIf([this](const Thing& thing) { return isBackdrop(thing.box); });
        if (!m_mouseDraws) {
            const QPointF mouse = m_game.moment().mouse;
            things.append(
                {.handles = {Handle{Handle::mouse, mouse.x()}, Handle{Handle::mouse, mouse.y()}},
                 .box = {mouse, QSizeF(0, 0)},
                 .toScreen = QTransform()});
        }
        return things;
    }

    /// Its numbers must name a place at or beside it, with the draw's matrix or with none.
    static std::optional<QTransform> coordinatesOf(const Thing& thing, const Draw& draw)
    {
        const double margin = std::max(thing.box.width(), thing.box.height()) / 2 + 20;
        const QRectF near = thing.box.adjusted(-margin, -margin, margin, margin);
        for (const QTransform& matrix : {QTransform(), draw.matrix}) {
            const QPointF inside = matrix.inverted().map(thing.box.center());
            const QPointF named(thing.handles[0].value_or(Handle{.value = inside.x()}).value,
                                thing.handles[1].value_or(Handle{.value = inside.y()}).value);
            if (!matrix.isRotating() && matrix.m11() > 0 && matrix.m22() > 0 &&
                near.contains(matrix.map(named))) {
                return matrix;
            }
        }
        return std::nullopt;
    }

    bool isBackdrop(const QRectF& box) const
    {
        constexpr double most = 0.7;
        const QSize screen = m_game.frame().size;
        return box.width() > most * screen.width() && box.height() > most * screen.height();
    }

    void addFixedDraws(QList<Thing>& things) const
    {
        constexpr qsizetype mostFixed = 40;
        const QList<Draw>& draws = m_game.frame().draws;
        QList<Thing> fixed;
        for (qsizetype index = 0; index < draws.size(); ++index) {
            const QRectF box = draws[index].onScreen();
            if (!m_handles.contains(index) && !draws[index].isWriting() && !isBackdrop(box) &&
                std::min(box.width(), box.height()) > 1) {
                fixed.append({.draws = {index}, .box = box, .toScreen = QTransform()});
            }
        }
        things += fixed.size() <= mostFixed ? fixed : QList<Thing>();
    }

    PausedGame& m_game;
    QList<Frame> m_plain;                                    ///< Two frames with no nudge.
    QMap<qsizetype, std::array<QList<Handle>, 2>> m_handles; ///< All that move each draw.
    QHash<int, int> m_drawsMovedBy;
    QList<Variable> m_following;
    bool m_mouseDraws = false;
};

} // namespace

QList<Thing> findThings(PausedGame& game)
{
    return game.frame().draws.isEmpty() ? QList<Thing>() : ThingFinder(game).things();
}

} // namespace hitbox::games
