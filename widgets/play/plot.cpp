#include "widgets/play/plot.h"

#include "core/geometry/contact_zone.h"
#include "widgets/play/game.h"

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
        const PairIndex pair = m_game.pair();
        if (!pair.isValid()) {
            return m_drawing;
        }
        const Run& run = m_game.run();
        const int ahead = !m_game.isRunning() && run.findings().hit != noShape ? framesAhead : 0;
        m_first = run.track(pair.first, ahead);
        m_second = run.track(pair.second, ahead);
        if (m_game.pairKind() == PairKind::Rectangles) {
            addStrips();
        } else {
            addDistance();
        }
        if (ahead > 0) {
            QColor veil = m_colours.surface;
            veil.setAlpha(130);
            m_drawing.add(item::Box{
                {QPointF(xOf(m_recorded - 1) + 1, m_area.top()), m_area.bottomRight()}, veil});
        }
        m_drawing.add(item::Box{
            {std::round(xOf(run.frame() - m_span.first)) - 1, m_area.top(), 2, m_area.height()},
            m_colours.ink});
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
        for (qsizetype offset = 0; offset <= m_first.size(); ++offset) {
            const bool on = offset < m_first.size() && holds(offset);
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
        addHits();
        const double lane = m_area.height() / 4;
        for (int question = 0; question < 4; ++question) {
            const double top = std::round(m_area.top() + lane * question);
            if (question == m_game.spotlight().step) {
                m_drawing.add(item::Box{{0, top, m_area.left() - 2, lane}, m_colours.lit});
            }
            addName(symbols("%1 %2", question + 1, yesOrNo(true)), top + lane / 2, m_colours.ink);
            addRuns(top + 4, std::round(top + lane) - 4, m_colours.yes, [&](qsizetype offset) {
                return fourQuestions(bounds(m_first.at(offset)), bounds(m_second.at(offset)),
                                     m_game.scene().rule)
                    .at(question);
            });
        }
    }

    void addDistance()
    {
        addHits();
        const auto reach =
            static_cast<double>(contactZone(m_first.first(), m_second.first()).radius);
        QList<double> distances;
        distances.reserve(m_first.size());
        for (qsizetype offset = 0; offset < m_first.size(); ++offset) {
            const Point at = position(m_second.at(offset));
            const Point nearest =
                nearestPoint(contactZone(m_first.at(offset), m_second.at(offset)).core, at);
            distances.append(std::sqrt(static_cast<double>(distanceSquared(at, nearest))));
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
                          {m_colours.ink, 1.5, true});
        m_drawing.add(item::Path{curve, {m_colours.distance, 2}});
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
    QList<Figure> m_first;
    QList<Figure> m_second;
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
