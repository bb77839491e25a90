#include "widgets/learn/step_bar.h"

#include "widgets/look/controls.h"

namespace hitbox {

StepBar::StepBar(QWidget* parent) : DrawingWidget(parent)
{
    setBackgroundRole(QPalette::Window);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (const auto type : {QEvent::Resize, QEvent::PaletteChange, QEvent::LanguageChange}) {
        keepUpToDate(this, type, [this] { redraw(); });
    }
}

void StepBar::setPieces(const QList<Piece>& pieces, int current)
{
    m_pieces = pieces;
    m_current = current;
    redraw();
}

void StepBar::redraw()
{
    const Theme& theme = Theme::current();
    const Colours& colours = theme.colours();
    const std::array fills{colours.grid, colours.right, colours.wrong};
    const double step =
        std::min(theme.px(56), 1.0 * width() / std::max<int>(1, static_cast<int>(m_pieces.size())));
    Drawing drawing;
    for (int index = 0; index < m_pieces.size(); ++index) {
        const double thickness = theme.px(index == m_current ? 13 : 8);
        drawing.add(
            item::Box{{index * step, (height() - thickness) / 2,
                       step - std::min(theme.px(3), step / 4), thickness},
                      fills.at(static_cast<std::size_t>(m_pieces[index])),
                      index == m_current ? Stroke{colours.ink, theme.px(2)} : Stroke{colours.line},
                      theme.px(4)});
    }
    setDrawing(drawing);
    setAccessibleName(
        phrase("Lesson", "%1 of %2").with(m_pieces.count(Piece::Done), m_pieces.size()).toString());
}

} // namespace hitbox
