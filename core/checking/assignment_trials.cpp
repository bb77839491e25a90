#include "core/checking/assignment_trials.h"

#include "core/checking/games/experiments/related_pairs.h"
#include "core/checking/games/pair_marks.h"

#include <QPainter>

namespace hitbox::games {
namespace {

/// A rectangle whose corner is in the middle counts as well.
std::optional<bool> isInTheMiddle(const Start& start)
{
    const QSizeF screen = start.screen.size;
    const auto isWithin = [&](double share) {
        const QMarginsF margin =
            QMarginsF(screen.width(), screen.height(), screen.width(), screen.height()) * share;
        return start.box.marginsAdded(margin).contains(QRectF({}, screen).center());
    };
    constexpr double near = 0.03;
    constexpr double far = 0.08;
    if (isWithin(near)) {
        return true;
    }
    return isWithin(far) ? std::nullopt : std::optional(false);
}

QImage pictureOfStart(const Start& start, bool isPixelArt)
{
    QImage picture = evidencePicture(start.screen.draws, start.screen.size, isPixelArt, {});
    if (picture.isNull()) {
        return picture;
    }
    const double scale = 1.0 * picture.width() / start.screen.size.width();
    const QRectF box = QTransform::fromScale(scale, scale).mapRect(start.box);
    QRectF middle = box;
    middle.moveCenter(QRectF(picture.rect()).center());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(markColourOf(0), 3, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawEllipse(middle.adjusted(-4, -4, 4, 4));
        painter.drawLine(box.center(), middle.center());
    }
    return picture;
}

} // namespace

void AssignmentTrials::study(PausedGame& game, const Autoplay& play, bool withPicture,
                             GameReport& report)
{
    // Right and down, and failing that left and up: the player may stand against an edge.
    QList<qsizetype> moving = thingsThatMove(game);
    m_player.reset();
    for (const auto& [across, along] : {std::pair{2, 3}, {0, 1}}) {
        QList<Event> keys;
        for (const QString& key :
             play.directionKeys().at(across) + play.directionKeys().at(along)) {
            keys.append(Event::ofKey(key, true));
        }
        m_player = m_player ? m_player : findPlayer(game, keys);
        moving += thingsThatMove(game, keys);
    }
    if (m_player && game.things()[*m_player].followsMouse()) {
        moving.append(*m_player);
    }
    if (QSet(moving.begin(), moving.end()).size() >= 2) {
        report.twoThingsMove = true;
    }
    if (!m_player || std::exchange(m_isStartTried, true)) {
        return;
    }
    const Thing& player = game.things()[*m_player];
    GameRun fresh(m_project, m_cancelled);
    const std::optional<Start> start = startOf(game, player, fresh);
    // One that follows the mouse starts wherever that is.
    if (start && (!player.followsMouse() || isInTheMiddle(*start) == true)) {
        report.playerInMiddle = isInTheMiddle(*start);
        report.pictureOfStart =
            withPicture ? pictureOfStart(*start, fresh.library() == Library::Pyxel) : QImage();
    }
}

bool AssignmentTrials::isAssigned(const PairStudy& pair) const
{
    const PairTrials& trials = pair.trials;
    for (const std::size_t side : {0, 1}) {
        if (m_player == trials.indexOf(side)) {
            return !trials.thing(1 - side).isFixed(); // That may be a button.
        }
    }
    const bool areOfOneKind = trials.thing(0).kind == trials.thing(1).kind;
    return !m_player && !trials.thing(0).isFixed() &&
           (!areOfOneKind || membersLike(trials.game(), trials.indexOf(0)).size() == 2);
}

} // namespace hitbox::games
