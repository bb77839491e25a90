#include "widgets/look/flat_style.h"

#include "widgets/look/drawing.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr double cornerRadius = 5;

bool is(const QStyleOption* option, QStyle::State state)
{
    return option->state.testFlags(state);
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return is(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

Drawing buttonPanel(const QStyleOption* option, const Theme& theme)
{
    const Colours& colours = theme.colours();
    item::Box box{option->rect, colours.surface, {colours.line}, cornerRadius};
    if (is(option, QStyle::State_On) || is(option, QStyle::State_Sunken)) {
        box.fill = theme.tint(colours.first);
        box.stroke = {colours.first};
    } else if (is(option, QStyle::State_MouseOver | QStyle::State_Enabled)) {
        box.stroke = {colours.muted};
    }
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (hasKeyboardFocus(option) ||
        (button && button->features.testFlag(QStyleOptionButton::DefaultButton))) {
        box.stroke = {colours.first, 2};
    }
    Drawing drawing;
    drawing.add(box);
    return drawing;
}

bool isPrimary(const QWidget* widget)
{
    return widget && widget->property(FlatStyle::primary).toBool();
}

Drawing primaryPanel(const QStyleOption* option, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const bool active = is(option, QStyle::State_MouseOver) || is(option, QStyle::State_Sunken);
    Drawing drawing;
    drawing.add(
        item::Box{option->rect, colours.first, {active ? colours.ink : QColor(), 2}, cornerRadius});
    if (is(option, QStyle::State_HasFocus)) {
        drawing.add(item::Box{option->rect.adjusted(2, 2, -2, -2), {}, {colours.surface, 1.5}, 3});
    }
    return drawing;
}

Drawing chevron(QPointF centre, const QColor& colour)
{
    Drawing drawing;
    drawing.add(
        item::Path{{centre + QPointF(-4, -2), centre + QPointF(0, 2), centre + QPointF(4, -2)},
                   {colour, 1.6}});
    return drawing;
}

/// A check box is drawn as a switch. The knob's side, and not only the colour, shows its state.
Drawing toggleSwitch(const QStyleOption* option, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QRectF rect = option->rect;
    const bool on = is(option, QStyle::State_On);
    const double radius = rect.height() / 2;
    Drawing drawing;
    drawing.add(item::Box{rect,
                          on ? colours.first : colours.surface,
                          {on ? colours.first : colours.muted, 1.5},
                          radius});
    drawing.add(item::Disc{{on ? rect.right() - radius : rect.left() + radius, rect.center().y()},
                           radius - 4,
                           on ? colours.surface : colours.muted});
    return drawing;
}

Drawing tabShape(const QStyleOption* option, const Theme& theme)
{
    const bool selected = is(option, QStyle::State_Selected);
    const QRectF rect = option->rect;
    Drawing drawing;
    if (selected || is(option, QStyle::State_MouseOver)) {
        drawing.add(item::Box{{rect.left() + 4, rect.bottom() - 3, rect.width() - 8, 3},
                              selected ? theme.colours().first : theme.colours().line});
    }
    return drawing;
}

bool opensMenu(const QWidget* widget)
{
    const auto* button = qobject_cast<const QToolButton*>(widget);
    return button && button->menu();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    if (!widget) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const Theme& theme = Theme::of(*widget);
    Drawing drawing;
    if (element == PE_PanelButtonTool || element == PE_PanelButtonCommand) {
        drawing = isPrimary(widget) ? primaryPanel(option, theme) : buttonPanel(option, theme);
    } else if (element == PE_IndicatorCheckBox && widget->inherits("QCheckBox")) {
        drawing = toggleSwitch(option, theme);
    } else if (element == PE_FrameLineEdit) {
        const bool focus = is(option, State_HasFocus);
        drawing.add(item::Box{option->rect,
                              {},
                              {focus ? option->palette.highlight().color() : theme.colours().line,
                               focus ? 2.0 : 1.0}});
    } else if (element == PE_PanelMenu) {
        drawing.add(item::Box{option->rect, theme.colours().window, {theme.colours().muted}});
    } else if (element == PE_FrameFocusRect) {
        if (is(option, State_KeyboardFocusChange)) {
            drawing.add(item::Box{option->rect, {}, {theme.colours().first, 2}, 3});
        }
    } else if (element != PE_FrameTabBarBase) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    drawing.paint(*painter);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_TabBarTabShape && widget) {
        if (widget->property(segmented).toBool()) {
            QStyleOption segment = *option;
            segment.state.setFlag(State_On, is(option, State_Selected));
            segment.rect.adjust(1, 0, -1, 0);
            buttonPanel(&segment, Theme::of(*widget)).paint(*painter);
        } else {
            tabShape(option, Theme::of(*widget)).paint(*painter);
        }
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuBarItem) {
        const bool open = is(option, State_Selected);
        painter->fillRect(item->rect, open ? item->palette.highlight() : item->palette.window());
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     true, item->text, open ? QPalette::HighlightedText : QPalette::WindowText);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               button && element == CE_ToolButtonLabel) {
        QStyleOptionToolButton label = *button;
        if (button->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            label.rect.adjust(4, 0, 2, 0);
        }
        if (isPrimary(widget)) {
            label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        }
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const bool menuButton = button && opensMenu(widget);
    const bool plainCombo = combo && widget && !combo->editable;
    if (!menuButton && !plainCombo) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    buttonPanel(option, Theme::of(*widget)).paint(*painter);
    chevron({option->rect.right() - 11.0, QRectF(option->rect).center().y()},
            option->palette.buttonText().color())
        .paint(*painter);
    if (menuButton) {
        QStyleOptionToolButton label = *button;
        label.rect.adjust(2, 0, -16, 0);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    const int unit = widget ? Theme::of(*widget).unit() : 8;
    const bool isSwitch = widget && widget->inherits("QCheckBox");
    switch (metric) {
    case PM_IndicatorWidth:
        return isSwitch ? unit * 9 / 2 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_IndicatorHeight:
        return isSwitch ? unit * 5 / 2 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ButtonIconSize:
        return unit * 5 / 2;
    case PM_TabBarTabHSpace:
        return 2 * unit + 4;
    case PM_TabBarTabVSpace:
        return 2 * unit - 2;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (widget && (type == CT_ToolButton || type == CT_ComboBox || type == CT_PushButton)) {
        const int side = Theme::of(*widget).unit() * 15 / 4;
        result.rwidth() += opensMenu(widget) ? 22 : 2;
        result = result.expandedTo({isPrimary(widget) ? 2 * side : side, side});
    }
    return result;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    const bool off = hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                     hint == SH_EtchDisabledText;
    return off ? 0 : QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace hitbox
