// A thing moves, and a rectangle of just its size, which a test is given, stays where nothing is
// drawn.
//
//     self.rect = image.get_rect()
//     …
//     self.x += speed
//     screen.blit(image, (self.x, self.y))

#include "core/checking/rules/rules.h"

#include <cmath>

namespace hitbox::games {
namespace {

/// The one thing of that size that play moves about, and that has no part in any test.
const Thing* ownerLeftBehind(const GameFacts& facts, const Record& record, std::size_t shape)
{
    const QRectF box = record.shapes.at(shape).box;
    for (qsizetype index = 0; index < facts.game.things().size(); ++index) {
        const Thing& thing = facts.game.things()[index];
        const QRectF range = facts.play.rangeOf(facts.game.drawsOf(thing).value(0));
        const bool hasItsSize = qAbs(thing.box.width() - box.width()) < 1 &&
                                qAbs(thing.box.height() - box.height()) < 1;
        if (!hasItsSize || thing.isFixed() || range.width() + range.height() < box.width() ||
            facts.testedKinds.contains(thing.kind) || !thing.toScreen ||
            !thing.toScreen->isIdentity()) {
            continue;
        }
        const QPointF middle = QRectF({}, facts.game.frame().size).center();
        const QPointF away(std::copysign(2 * box.width(), middle.x() - box.center().x()),
                           std::copysign(2 * box.height(), middle.y() - box.center().y()));
        const Step step = facts.game.placing({{index, box.center() + away - thing.box.center()}},
                                             {.trace = true});
        const Frame later = facts.game.playTests({step, step, step}).frames.value(2);
        const auto staysPut = [&](const Record& other) {
            return keyOf(other) == keyOf(record) && other.turn == record.turn &&
                   other.shapes.at(shape).box == box;
        };
        const auto isDrawnThere = [&box](const Draw& draw) {
            const QRectF seen = draw.onScreen();
            return seen.intersects(box) && seen.width() < 2 * box.width() &&
                   seen.height() < 2 * box.height();
        };
        if (std::ranges::any_of(later.trace, staysPut) &&
            std::ranges::none_of(later.draws, isDrawnThere)) {
            return &thing;
        }
    }
    return nullptr;
}

} // namespace

std::optional<Diagnostic> hitboxStaysBehind(const GameFacts& facts)
{
    const Frame frame = facts.game.playTests({{.trace = true, .blind = true}}).frames.value(0);
    for (const Record& record : frame.trace) {
        for (std::size_t shape = 0;
             shape < 2 && record.hasShapes() && facts.isInQuestion(facts.sites()[record.site]);
             ++shape) {
            const QRectF box = record.shapes.at(shape).box;
            if (record.shapes.at(shape).kind != TestedShape::Kind::Rectangle ||
                !QRectF({}, frame.size).intersects(box)) {
                continue;
            }
            if (const Thing* thing = ownerLeftBehind(facts, record, shape)) {
                return Diagnostic{
                    Severity::Fault,
                    phrase("Rule", "%1 is hit where it no longer is").with(thing->name),
                    phrase(
                        "Rule",
                        "It is drawn in one place, but the rectangle that this test gets stays at %1. Move that along with it.")
                        .with(coordinates({qRound(box.x())}, {qRound(box.y())})),
                    facts.sites()[record.site].place};
            }
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
