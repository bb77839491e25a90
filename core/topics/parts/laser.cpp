#include "core/topics/parts/laser.h"

#include "core/geometry/sweep.h"

namespace hitbox {

std::optional<Beam> beamOf(const Scene& scene)
{
    const auto laser = std::ranges::find_if(scene.shapes, [](const Shape& shape) {
        return shape.role == ShapeRole::Laser && std::holds_alternative<Segment>(shape.figure);
    });
    if (laser == scene.shapes.end()) {
        return std::nullopt;
    }
    const auto segment = std::get<Segment>(laser->figure);
    Beam beam{.laser = static_cast<int>(laser - scene.shapes.begin())};
    double shortest = 1;
    for (int index = 0; index < scene.count(); ++index) {
        const AnyFigure& figure = scene.shapes[index].figure;
        if (index == beam.laser || !collides(relation(laser->figure, figure), scene.rule)) {
            continue;
        }
        // Light is a point that goes from one end to the other.
        const double share =
            firstContact(figure.outline(), {{segment.from}}, segment.to - segment.from);
        if (beam.target == noShape || share < shortest) {
            beam.target = index;
            shortest = share;
        }
    }
    beam.end = QLineF(toPointF(segment.from), toPointF(segment.to)).pointAt(shortest);
    return beam;
}

void addBeam(Explanation& explanation, const Scene& scene, const Beam& beam)
{
    const QPointF start = toPointF(position(scene.shapes[beam.laser].figure));
    // The working of one pair would hide the beam, so it waits to be pointed at.
    explanation.marks.removeIf(
        [](const Mark& mark) { return mark.step == noStep && !mark.onRequest; });
    for (Mark& mark : explanation.marks) {
        mark.onRequest = true;
    }
    explanation.approximation.reset();
    explanation.introduction = phrase(
        "Laser",
        "The laser is tested against every shape. Of those that it meets, the nearest stops it.");
    explanation.marks.append({.what = mark::Line{{start, beam.end}, mark::Line::Style::Contact},
                              .tone = Tone::Overlap,
                              .isAnswer = true});
    explanation.marks.append(
        {.what = mark::Dot{beam.end},
         .tone = Tone::Overlap,
         .label = beam.target == noShape
                      ? Text()
                      : phrase("Laser", "stops at %1").with(scene.shapes[beam.target].label()),
         .side = {0, -1},
         .isAnswer = true});
}

} // namespace hitbox
