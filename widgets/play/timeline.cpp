#include "widgets/play/timeline.h"

#include "widgets/motion/game.h"
#include "widgets/play/plot.h"

#include <QKeyEvent>

namespace hitbox {
namespace {

/// With a plot that is this many lines of small text high.
int heightFor(int lines, const Theme& theme)
{
    return lines * theme.lineHeight(Face::Small) + 4 * theme.unit();
}

} // namespace

Timeline::Timeline(Game& game, QWidget* parent) : DrawingWidget(parent), m_game(game)
{
    setBackgroundRole(QPalette::Window);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&game, &Lab::changed, this, &Timeline::redraw);
}

bool Timeline::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Polish:
    case QEvent::FontChange:
    case QEvent::LanguageChange:
        setAccessibleName(phrase("Play", "Timeline").toString());
        [[fallthrough]];
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        redraw();
        break;
    default:
        break;
    }
    return DrawingWidget::event(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const Run& run = m_game.run();
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        m_game.seek(run.frame() - step);
        break;
    case Qt::Key_Right:
        m_game.seek(run.frame() + step);
        break;
    case Qt::Key_Home:
        m_game.seek(run.firstFrame());
        break;
    case Qt::Key_End:
        m_game.seek(run.lastFrame());
        break;
    default:
        DrawingWidget::keyPressEvent(event);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF area = plotArea(size(), Theme::current());
    const auto [first, last] = timelineSpan(m_game);
    m_game.seek(first +
                qRound((event->position().x() - area.left()) / area.width() * (last - first)));
}

void Timeline::redraw()
{
    const Theme& theme = Theme::current();
    const Colours& colours = theme.colours();
    if (const int wanted = heightFor(m_game.reacts() ? 1 : linesForPlot, theme);
        std::exchange(m_wantedHeight, wanted) != wanted) {
        updateGeometry();
    }
    setMinimumHeight(heightFor(1, theme));
    if (!isVisible()) {
        return;
    }
    const QRectF area = plotArea(size(), theme);
    const std::pair span = timelineSpan(m_game);
    const auto xOf = [&](int frame) {
        return area.left() + area.width() * (frame - span.first) / (span.second - span.first);
    };
    const double y = area.top() / 2;

    Drawing drawing = plotPicture(m_game, size(), theme);
    drawing.add(item::Box{{area.left(), y - 2, area.width(), 4}, colours.line});
    drawing.add(item::Box{{area.left(), y - 2, xOf(m_game.run().lastFrame()) - area.left(), 4},
                          colours.ink});
    drawing.add(item::Disc{{xOf(m_game.run().frame()), y},
                           y - 2,
                           hasFocus() ? colours.ink : colours.surface,
                           {colours.ink, 2}});
    setDrawing(std::move(drawing));
}

} // namespace hitbox
