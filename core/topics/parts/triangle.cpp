#include "core/topics/parts/triangle.h"

#include "core/topics/parts/shape_marks.h"

namespace hitbox {
namespace {

using Style = mark::Line::Style;

double signOf(double value)
{
    return value < 0 ? -1 : 1;
}

} // namespace

Triangle::Triangle(QPointF from, QPointF to) : m_from(from), m_to(to)
{
    const double length = QLineF(from, to).length();
    m_along = length > 0 ? (to - from) / length : QPointF(1, 0);
    m_outward = QPointF(-m_along.y(), m_along.x()) * signOf(m_along.x()) * signOf(m_along.y());
}

QList<Mark> Triangle::legs(Decimal dx, Decimal dy, const Explanation& explanation) const
{
    const QPointF corner(m_to.x(), m_from.y());
    const QPointF heading(signOf(m_along.x()), signOf(m_along.y()));
    QList<Mark> marks{
        {.what = mark::Line{{m_from, corner}, Style::Leg},
         .step = explanation.stepOf(Row::Dx),
         .label = symbols("dx = %1", dx),
         .hiddenLabel = symbols("dx"),
         .side = {0, -heading.y()},
         .onRequest = dx.digits == 0,
         .labelIfItFits = true},
        {.what = mark::Line{{corner, m_to}, Style::Leg},
         .step = explanation.stepOf(Row::Dy),
         .label = symbols("dy = %1", dy),
         .hiddenLabel = symbols("dy"),
         .side = {heading.x(), 0},
         .onRequest = dy.digits == 0,
         .labelIfItFits = true},
    };
    if (dx.digits != 0 && dy.digits != 0) {
        marks.append(
            {.what = mark::RightAngle{corner, {m_from.x() - m_to.x(), m_to.y() - m_from.y()}}});
    }
    return marks;
}

Mark Triangle::distance(Decimal length, int step) const
{
    return {.what = mark::Line{{m_from, m_to}, Style::Dimension, 16},
            .tone = Tone::Distance,
            .step = step,
            .label = symbols("%1 %2", phrase("Circles", "distance"), equalTo(length)),
            .hiddenLabel = phrase("Circles", "distance"),
            .side = m_outward};
}

Mark Triangle::radius(Decimal length, Tone tone, int step) const
{
    const QPointF reach = m_along * length.toDouble();
    const bool first = tone == Tone::First;
    const QLineF line = first ? QLineF(m_from, m_from + reach) : QLineF(m_to, m_to - reach);
    // Side by side, so that both are seen where they overlap.
    return {.what = mark::Line{line, Style::Ray, first ? 1.5 : -1.5},
            .tone = tone,
            .step = step,
            .label = verbatim(length),
            .side = -m_outward};
}

Mark Triangle::between(Relation relation, Decimal firstRadius, Decimal secondRadius,
                       Decimal distance, int step) const
{
    const QLineF line(m_from + m_along * firstRadius.toDouble(),
                      m_to - m_along * secondRadius.toDouble());
    if (relation == Relation::Touching) {
        return {.what = mark::Line{line, Style::Contact},
                .tone = Tone::Contact,
                .step = step,
                .isAnswer = true};
    }
    const bool apart = relation == Relation::Apart;
    return {.what = mark::Line{line, Style::Dimension},
            .tone = apart ? Tone::Gap : Tone::Overlap,
            .step = step,
            .label = apart ? gapLabel(difference(difference(distance, firstRadius), secondRadius))
                           : Text(),
            .side = -m_outward,
            .isAnswer = true};
}

} // namespace hitbox
