#include "widgets/play/plot.h"

#include "widgets/motion/game.h"

#include <cmath>

namespace hitbox {
namespace {

/// After a hit the plot runs on this long, faintly, so that the lines are seen to cross.
constexpr int framesAhead = 20;

class Plot {
public:
    Plot(const Game& game, QSizeF size, const Theme& theme)
        : m_game(game), m_theme(theme), m_colours(theme.colours()), m_area(plotArea(size, theme)),
          m_span(timelineSpan(game)), m_recorded(game.run().lastFrame() - m_span.first + 1)
    {
    }

    Drawing draw()
    {
        m_drawing.add(
            item::Box{m_area.adjusted(-1, -1, 1, 1), m_colours.surface, {m_colours.line}});
        if (m_game.reacts() ||
            m_area.height() < (linesForPlot - 1) * m_theme.lineHeight(Face::Small)) {
            addRecordedHits();
            return m_drawing;
        }
        const PairIndex pair = m_game.pair();
        if (!pair.isValid()) {
            return m_drawing;
        }
        const Run& run = m_game.run();
        const int ahead = !m_game.isRunning() && run.findings().hit != noShape ? framesAhead : 0;
        m_first = run.track(pair.first, ahead);
        m_second = run.track(pair.second, ahead);
        addHits();
        if (m_first.first().outline().radius > 0) {
            addDistance();
        } else if (m_game.pairKind() == PairKind::Rectangles ||
                   m_game.pairKind() == PairKind::RectangleAndPoint) {
            addStrips();
        }
        if (ahead > 0) {
            QColor veil = m_colours.surface;
            veil.setAlpha(130);
            m_drawing.add(item::Box{
                {QPointF(xOf(m_recorded - 1) + 1, m_area.top()), m_area.bottomRight()}, veil});
        }
        addCursor();
        return m_drawing;
    }

private:
    double xOf(qsizetype offset) const
    {
        return m_area.left() +
               m_area.width() * static_cast<double>(offset) / (m_span.second - m_span.first);
    }

    /// Fills the band between `top` and `bottom` wherever `holds` does.
    void addRuns(double top, double bottom, const QColor& colour, const auto& holds)
    {
        qsizetype start = -1;
        const qsizetype count = std::max<qsizetype>(m_recorded, m_first.size());
        for (qsizetype offset = 0; offset <= count; ++offset) {
            const bool on = offset < count && holds(offset);
            if (on && start < 0) {
                start = offset;
            } else if (!on && start >= 0) {
                const double right =
                    std::min(m_area.right(), std::max(xOf(offset), xOf(start) + 2));
                m_drawing.add(item::Box{
                    {QPointF(std::round(xOf(start)), top), QPointF(std::round(right), bottom)},
                    colour});
                start = -1;
            }
        }
    }

    void addCursor()
    {
        m_drawing.add(item::Box{{std::round(xOf(m_game.run().frame() - m_span.first)) - 1,
                                 m_area.top(), 2, m_area.height()},
                                m_colours.ink});
    }

    /// Shapes that change each other's course have no track to plot, but their hits are recorded.
    void addRecordedHits()
    {
        addRuns(m_area.top(), m_area.bottom(), m_colours.hitFill, [this](qsizetype offset) {
            return m_game.run().hadHit(m_span.first + static_cast<int>(offset));
        });
        addName(phrase("Play", "hits"), m_area.center().y(), m_colours.ink);
        addCursor();
    }

    void addHits()
    {
        addRuns(m_area.top(), m_area.bottom(), m_colours.hitFill, [this](qsizetype offset) {
            return collides(relation(m_first.at(offset), m_second.at(offset)), m_game.scene().rule);
        });
    }

    void addName(const Text& name, double y, const QColor& colour)
    {
        const auto set = m_theme.typeset(name.toString(), Face::Small,
                                         static_cast<int>(m_area.left()) - 3 * m_theme.unit() / 2);
        m_drawing.addWords({m_area.left() - 5, y}, set, colour, Qt::AlignRight | Qt::AlignVCenter);
    }

    void addStrips()
    {
        const double lane = m_area.height() / 4;
        for (int question = 0; question < 4; ++question) {
            const double top = std::round(m_area.top() + lane * question);
            if (question == m_game.spotlight().step) {
                m_drawing.add(item::Box{{0, top, m_area.left() - 2, lane}, m_colours.lit});
            }
            addName(symbols("%1 %2", question + 1, yesOrNo(true)), top + lane / 2, m_colours.ink);
            addRuns(top + lane / 4, top + lane * 3 / 4, m_colours.muted, [&](qsizetype offset) {
                // The questions about a point are asked from the point's side.
                const bool point = m_game.pairKind() == PairKind::RectangleAndPoint;
                return fourQuestions(bounds((point ? m_second : m_first).at(offset)),
                                     bounds((point ? m_first : m_second).at(offset)),
                                     m_game.scene().rule)
                    .at(question);
            });
        }
    }

    void addDistance()
    {
        // Only the place of the zone differs from frame to frame.
        const ConvexOutline zone = meetingZone(movedTo(m_first.first(), {}).outline(),
                                               movedTo(m_second.first(), {}).outline());
        const auto reach = static_cast<double>(zone.radius);
        QList<double> distances;
        distances.reserve(m_first.size());
        for (qsizetype offset = 0; offset < m_first.size(); ++offset) {
            const QPointF at =
                toPointF(position(m_second.at(offset)) - position(m_first.at(offset)));
            distances.append(std::max(0.0, reach - wayOut(zone, at.x(), at.y()).depth));
        }
        // A fixed scale on which the crossing can be seen. Greater distances run along the top.
        const auto yOf = [&](double length) {
            return m_area.bottom() - 1 -
                   (m_area.height() - 2) * std::min(1.0, length / (6 * reach));
        };
        const qsizetype stride = 1 + distances.size() / 200;
        QPolygonF curve;
        for (qsizetype offset = 0; offset < distances.size(); offset += stride) {
            const auto least =
                std::min_element(distances.cbegin() + offset,
                                 distances.cbegin() + std::min(offset + stride, distances.size()));
            curve.append({xOf(least - distances.cbegin()), yOf(*least)});
        }
        m_drawing.addLine({m_area.left(), yOf(reach), m_area.right(), yOf(reach)},
                          {m_colours.ink, m_theme.px(1.5), true});
        m_drawing.add(item::Path{curve, {m_colours.distance, m_theme.px(2)}});
        addName(phrase("Circles", "distance"), m_area.top() + 1.5 * m_theme.unit(),
                m_colours.distance);
        addName(m_game.pairKind() == PairKind::Circles ? phrase("Circles", "sum of the radii")
                                                       : phrase("Field", "radius"),
                yOf(reach) - m_theme.unit() / 2.0, m_colours.ink);
    }

    const Game& m_game;
    const Theme& m_theme;
    const Colours& m_colours;
    QRectF m_area;
    std::pair<int, int> m_span;
    int m_recorded;
    QList<AnyFigure> m_first;
    QList<AnyFigure> m_second;
    Drawing m_drawing;
};

} // namespace

std::pair<int, int> timelineSpan(const Game& game)
{
    const Run& run = game.run();
    return {run.firstFrame(), run.lastFrame() + framesAhead};
}

QRectF plotArea(QSizeF size, const Theme& theme)
{
    return {QPointF(12 * theme.unit(), 3 * theme.unit() - 2),
            QPointF(size.width() - 2 * theme.unit(), size.height() - 6)};
}

Drawing plotPicture(const Game& game, QSizeF size, const Theme& theme)
{
    return Plot(game, size, theme).draw();
}

} // namespace hitbox
