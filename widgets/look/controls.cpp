#include "widgets/look/controls.h"

#include "widgets/look/flat_style.h"
#include "widgets/look/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

class EventWatcher : public QObject {
public:
    EventWatcher(QWidget* widget, QEvent::Type type, std::function<void()> update)
        : QObject(widget), m_type(type), m_update(std::move(update))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == m_type) {
            m_update();
        }
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_update;
};

/// People expect Enter to press the button that has the focus, as well as the space bar.
class ToolButton : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            QToolButton::keyPressEvent(event);
        } else if (!event->isAutoRepeat()) {
            menu() ? showMenu() : click();
        }
    }
};

} // namespace

void keepUpToDate(QWidget* widget, QEvent::Type type, std::function<void()> update)
{
    update();
    new EventWatcher(widget, type, std::move(update));
}

QAction* newAction(QWidget* owner, const Text& text, const QList<QKeySequence>& shortcuts,
                   std::optional<Symbol> symbol)
{
    auto* action = new QAction(owner);
    action->setShortcuts(shortcuts);
    if (symbol) {
        action->setIcon(icon(*symbol));
        action->setIconVisibleInMenu(false);
    }
    owner->addAction(action);
    whenTranslated(owner, [action, text] {
        action->setText(text.toString());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? QString() : u"%1 (%2)"_s.arg(action->iconText(), keys));
    });
    return action;
}

QMenu* newMenu(QWidget* owner, const Text& title)
{
    auto* menu = new QMenu(owner);
    whenTranslated(owner, [menu, title] { menu->setTitle(title.toString()); });
    return menu;
}

QToolButton* newButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new ToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    return button;
}

QToolButton* newFloatingButton(QAction* action)
{
    QToolButton* button = newButton(action);
    button->setAutoRaise(false);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* newMenuButton(QMenu* menu)
{
    auto* button = new ToolButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto name = [button, menu] { button->setText(menu->menuAction()->iconText()); };
    name();
    QObject::connect(menu->menuAction(), &QAction::changed, button, name);
    return button;
}

QToolButton* newOfferedButton(QAction* action, QWidget* parent)
{
    QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
    button->setParent(parent);
    button->setVisible(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

QToolButton* newPrimaryButton(QAction* action, QWidget* parent)
{
    QToolButton* button = newOfferedButton(action, parent);
    button->setProperty(FlatStyle::primary, true);
    return button;
}

QWidget* quiet(QWidget* control)
{
    control->setProperty(FlatStyle::quiet, true);
    return control;
}

void followRoom(QWidget* widget, const std::function<void(bool isRoomy)>& adapt)
{
    constexpr int roomyWidth = 64; // In sizes of text.
    const auto update = [widget, adapt] {
        adapt(widget->window()->width() >= roomyWidth * Theme::current().textSize());
    };
    keepUpToDate(widget, QEvent::Resize, update);
    keepUpToDate(widget, QEvent::FontChange, update);
}

void nameIfThereIsRoom(QToolButton* button, QWidget* bar)
{
    followRoom(bar, [button](bool isRoomy) {
        button->setToolButtonStyle(isRoomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    });
}

int addTranslatedTab(QTabBar& tabs, const Text& title)
{
    const int index = tabs.addTab({});
    whenTranslated(&tabs, [&tabs, title, index] { tabs.setTabText(index, title.toString()); });
    return index;
}

void setUpTabs(QTabBar& tabs)
{
    tabs.setExpanding(false);
    for (const auto& [key, way] : {std::pair{Qt::Key_PageUp, -1}, {Qt::Key_PageDown, 1}}) {
        new QShortcut(Qt::CTRL | key, &tabs, [&tabs, by = way] {
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        });
    }
}

void passFocusTo(QWidget* widget)
{
    const bool visible = widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    widget->setFocus(visible ? Qt::ShortcutFocusReason : Qt::OtherFocusReason);
}

QLabel* newLabel(const Text& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    whenTranslated(label, [label, text] { label->setText(text.toString()); });
    return label;
}

QLabel* newHeading(const Text& text)
{
    QLabel* label = newLabel(text);
    Theme::follow(label, [label](const Theme& theme) { label->setFont(theme.font(Face::Strong)); });
    return label;
}

QLabel* newLabelIn(Face face)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    Theme::follow(label, [label, face](const Theme& theme) { label->setFont(theme.font(face)); });
    return label;
}

QWidget* onSurface(QWidget* widget)
{
    widget->setAutoFillBackground(true);
    widget->setBackgroundRole(QPalette::Base);
    return widget;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace hitbox
