#include "core/checking/playing/pilot.h"

#include "core/checking/playing/meeting.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qsizetype idleFrames = 150;
constexpr qsizetype framesAtOnce = 10;
constexpr qsizetype framesToFindControl = 4;
constexpr qsizetype longestChase = 240;
constexpr qsizetype framesOnTarget = 8;
constexpr qsizetype mostTargets = 10;
constexpr double mouseSpeed = 5;
/// In shapes drawn and tests made. Counting these, and not seconds, gives every computer the same
/// result.
constexpr qsizetype workAllowed = 40'000;

/// Away from the corner, where shapes that have no place yet are drawn.
constexpr QPoint restingMouse(3, 7);

qsizetype workOf(const Pilot::Frames& frames)
{
    qsizetype work = 0;
    for (const GameFrame& frame : frames) {
        work += frame.shapes.size() + frame.tests.size();
    }
    return work;
}

bool makesTests(const Pilot::Frames& frames)
{
    return std::ranges::any_of(frames,
                               [](const GameFrame& frame) { return !frame.tests.isEmpty(); });
}

} // namespace

Pilot::Pilot(const WiredGame& game, const std::atomic_bool& cancelled)
    : m_game(game), m_cancelled(cancelled), m_workLeft(workAllowed)
{
    getGoing();
    if (!m_error && makesTests(m_runs.first())) {
        findControl();
    }
    for (const DrawnShape::Key target :
         m_control == Control::None ? QList<DrawnShape::Key>() : targets()) {
        if (m_workLeft > 0 && !m_error) {
            steerInto(target);
        }
    }
}

Pilot::Frames Pilot::replay(qsizetype frameCount, ForcedAnswer forced) const
{
    QList<GameInput> inputs;
    std::ranges::transform(m_runs.first().mid(0, frameCount), std::back_inserter(inputs),
                           &GameFrame::input);
    return GameRun(m_game, m_cancelled, forced).play(inputs);
}

/// Tries doing nothing first, and then the keys and the click that usually leave a menu.
void Pilot::getGoing()
{
    const GameInput rest{restingMouse};
    for (const bool opens : {false, true}) {
        if (opens) {
            const QPoint middle = QRectF({}, m_runs.first().value(0).size).center().toPoint();
            m_opening = {rest,     {restingMouse, false, {u"RETURN"_s}},
                         rest,     {restingMouse, false, {u"SPACE"_s}},
                         {middle}, {middle, true},
                         {middle}};
        }
        GameRun run(m_game, m_cancelled);
        Frames frames = run.play(m_opening + QList{rest});
        while (frames.size() < idleFrames && !run.end() && workOf(frames) < workAllowed / 4) {
            frames += run.play(QList<GameInput>(framesAtOnce, rest));
        }
        m_runs.clear();
        keep(run, frames);
        if (makesTests(frames) || run.end()) {
            return;
        }
    }
}

void Pilot::findControl()
{
    const qsizetype last = m_opening.size() + framesToFindControl;
    const GameFrame idle = m_runs.first().value(last);
    const QPoint moved = restingMouse + QPoint(9, 6);
    for (const auto& [control, input] :
         {std::pair(Control::Mouse, GameInput{moved}),
          {Control::Keys, {restingMouse, false, {u"LEFT"_s, u"UP"_s, u"A"_s, u"W"_s}}},
          {Control::Keys, {restingMouse, false, {u"RIGHT"_s, u"DOWN"_s, u"D"_s, u"S"_s}}},
          {Control::PressedMouse, {moved, true}}}) {
        const GameFrame steered = GameRun(m_game, m_cancelled)
                                      .play(m_opening + QList{GameInput{restingMouse}} +
                                            QList<GameInput>(framesToFindControl, input))
                                      .value(last);
        for (const DrawnShape& shape : steered.shapes) {
            const DrawnShape* still = idle.shape(shape.key);
            if (still && still->box.center() != shape.box.center() &&
                shape.key.site != DrawnShape::mouseSite) {
                m_player.append(shape.key);
            }
        }
        if (!m_player.isEmpty()) {
            m_control = control;
            return;
        }
    }
    m_player = {{DrawnShape::mouseSite, 0}};
    m_control = Control::Mouse;
}

/// The shapes that the player is tested against, and the others that the same calls draw. Those
/// that no test was seen for come first.
QList<DrawnShape::Key> Pilot::targets() const
{
    const Frames& idle = m_runs.first();
    QList<DrawnShape::Key> tested;
    QList<DrawnShape::Key> all;
    for (qsizetype index = 0; index < idle.size();
         index += index < framesAtOnce ? 1 : framesAtOnce) {
        for (const Meeting& meeting : meetingsIn(m_game, idle, index)) {
            tested << meeting.first[0].key << meeting.second[0].key;
        }
        for (const DrawnShape& shape : idle[index].shapes) {
            const bool isOfTestedKind =
                std::ranges::count(tested, shape.key.site, &DrawnShape::Key::site) > 0;
            if (isOfTestedKind && shape.key.site != DrawnShape::mouseSite &&
                !m_player.contains(shape.key) && !all.contains(shape.key)) {
                all.append(shape.key);
            }
        }
    }
    std::ranges::stable_sort(all, {}, [&](DrawnShape::Key key) { return tested.contains(key); });
    return all.mid(0, mostTargets);
}

void Pilot::steerInto(DrawnShape::Key target)
{
    GameRun run(m_game, m_cancelled);
    Frames frames = run.play(m_opening + QList{GameInput{restingMouse}});
    QPointF way;
    qsizetype framesSinceArrival = 0;
    while (!run.end() && frames.size() < longestChase && framesSinceArrival < 3 * framesOnTarget &&
           !frames.last().stopped && workOf(frames) < m_workLeft) {
        const GameFrame& now = frames.last();
        const DrawnShape* player = now.shape(m_player.first());
        const DrawnShape* aim = now.shape(target);
        // It stays on the target for a while, and then goes on past it.
        if (player && aim && framesSinceArrival < framesOnTarget) {
            const QPointF rest = aim->box.center() - player->box.center();
            way = rest.isNull() ? way : rest;
            framesSinceArrival +=
                framesSinceArrival > 0 || rest.manhattanLength() < mouseSpeed + 1 ? 1 : 0;
        } else if (framesSinceArrival > 0) {
            way *= 2;
            ++framesSinceArrival;
        }
        frames += run.play({inputTowards(now, way)});
    }
    keep(run, frames);
}

GameInput Pilot::inputTowards(const GameFrame& frame, QPointF way) const
{
    if (m_control != Control::Keys) {
        const QPointF step = way * mouseSpeed / std::max(mouseSpeed, std::hypot(way.x(), way.y()));
        const QPoint at = frame.input.mouse + step.toPoint();
        const QSize size = frame.size.toSize();
        return {{std::clamp(at.x(), 0, size.width()), std::clamp(at.y(), 0, size.height())},
                m_control == Control::PressedMouse};
    }
    GameInput input{restingMouse};
    if (std::abs(way.x()) > 1) {
        input.keys +=
            way.x() < 0 ? QStringList{u"LEFT"_s, u"A"_s} : QStringList{u"RIGHT"_s, u"D"_s};
    }
    if (std::abs(way.y()) > 1) {
        input.keys += way.y() < 0 ? QStringList{u"UP"_s, u"W"_s} : QStringList{u"DOWN"_s, u"S"_s};
    }
    return input;
}

void Pilot::keep(const GameRun& run, const Frames& frames)
{
    m_runs.append(frames);
    m_workLeft -= workOf(frames);
    m_guessed |= run.hasGuessed();
    if (const auto& end = run.end(); end && !m_error) {
        m_error = end->error;
    }
}

} // namespace hitbox
