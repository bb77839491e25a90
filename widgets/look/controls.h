#pragma once

#include "core/text/text.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"

#include <QEvent>
#include <QKeySequence>

#include <functional>
#include <optional>

class QAction;
class QLabel;
class QMenu;
class QTabBar;
class QToolButton;
class QWidget;

// Standard controls whose words follow the language, so that no window needs a second list of its
// strings to retranslate.

namespace hitbox {

/// Calls `update` now, and again whenever `widget` gets an event of this type.
void keepUpToDate(QWidget* widget, QEvent::Type type, std::function<void()> update);

inline void whenTranslated(QWidget* widget, std::function<void()> update)
{
    keepUpToDate(widget, QEvent::LanguageChange, std::move(update));
}

/// Its shortcut works whenever `owner` is visible, whether or not a menu or button shows it.
QAction* newAction(QWidget* owner, const Text& text, const QList<QKeySequence>& shortcuts = {},
                   std::optional<Symbol> symbol = std::nullopt);
QMenu* newMenu(QWidget* owner, const Text& title);
QToolButton* newButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// For over the canvas. It takes no focus: it has a shortcut, and Tab is for the shapes.
QToolButton* newFloatingButton(QAction* action);
QToolButton* newMenuButton(QMenu* menu);
/// A button that is there only while its action can be used.
QToolButton* newOfferedButton(QAction* action, QWidget* parent);
/// The same, and it stands out as the thing to press.
QToolButton* newPrimaryButton(QAction* action, QWidget* parent);

/// Takes away the frame of a button or a combo box, which stands in a bar.
QWidget* quiet(QWidget* control);
/// Calls `adapt` whenever the window may have become too narrow for its text, or wide enough.
void followRoom(QWidget* widget, const std::function<void(bool isRoomy)>& adapt);
/// Shows the button's name beside its icon, unless the window is narrow for its size of text.
void nameIfThereIsRoom(QToolButton* button, QWidget* bar);

/// For an activity's own tabs: Ctrl with Page Up or Page Down turns to another from anywhere.
void setUpTabs(QTabBar& tabs);
/// Its title follows the language. Returns its index.
int addTranslatedTab(QTabBar& tabs, const Text& title);

/// Moves the focus, which stays visible if it was: newer Qt hides it after a plain setFocus().
void passFocusTo(QWidget* widget);

/// Plain text that wraps.
QLabel* newLabel(const Text& text);
QLabel* newHeading(const Text& text);
/// Plain text that wraps, in a face of the theme. Its words are set by whoever owns it.
QLabel* newLabelIn(Face face);
/// Paints the widget in the colour of the canvas and the panel.
QWidget* onSurface(QWidget* widget);

/// For menus, tabs and buttons, where "&" would otherwise mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace hitbox
