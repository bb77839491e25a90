#pragma once

#include "tests/support/samples.h"
#include "tests/support/waiting.h"
#include "widgets/canvas/canvas.h"
#include "widgets/shell/appearance.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace hitbox::test {

/// The real window on a 1024×768 screen, driven as a learner drives it and read as one reads it.
///
/// Events go to the QWindow, so that they take Qt's whole path, with enter, leave and focus.
class LabWindow {
public:
    /// With settings of its own, unless `home` names a folder that another window used.
    explicit LabWindow(Language language = Language::English, const QString& home = {});
    explicit LabWindow(const QList<AnyFigure>& figures, TouchRule rule = TouchRule::DoesNotCount,
                       Language language = Language::English);

    MainWindow& window() { return *m_window; }
    Preferences& preferences() { return *m_preferences; }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    Canvas& canvas() const { return *visible<Canvas>(); }

    /// The first such widget that is on show.
    template <typename Widget>
    Widget* visible(const QString& name = {}) const
    {
        const auto all = m_window->findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    /// Off screen there is no window manager to hand the focus back after a menu or a dialog.
    void activate();

    // The pointer, at world coordinates.
    QPoint pixelOf(Point world) const;
    void press(Point world);
    void moveTo(Point world);
    void release();
    void drag(Point from, Point to);

    /// A file from outside the program, at a pixel of the window.
    void drop(const QString& path, QPoint pixel);

    void hover(const QWidget* widget);
    void click(const QWidget* widget);
    void shiftClick(Point world);
    /// A tab, button or switch, by its words.
    void click(const QString& text);
    /// A menu item, by its words.
    void choose(const QString& text);
    void pick(const QString& comboBox, const QString& item);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Into the field with this accessible name, followed by Enter.
    void type(const QString& field, const QString& text);

    QString field(const QString& name) const;
    /// The x and y in the fields of a shape.
    QString positionOf(const QString& shape) const;
    QList<DrawingWidget*> cards(const QString& board = QStringLiteral("rows")) const;
    DrawingWidget* cardWith(const QString& text,
                            const QString& board = QStringLiteral("rows")) const;
    QString verdict() const;
    /// The YES, NO or ? of each question, the last of which decides.
    QString answers() const;
    QString panelText() const;
    QString codeText() const;
    QStringList canvasLabels() const;
    QString notice() const;
    QColor colourAt(Point world) const;

    static QString textOf(const DrawingWidget* widget);
    static bool isLit(const DrawingWidget* card);
    /// Lets layouts and deferred deletions finish, without waiting for any clock.
    static void settle();

private:
    QPoint inWindow(const QWidget* widget, QPoint point) const;
    void clickAt(QPoint point);

    QTemporaryDir m_folder;
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<MainWindow> m_window;
    QPoint m_pointer;
};

/// Every GUI test derives from this: it runs off screen, and fails on any warning.
class GuiTest : public QObject {
    Q_OBJECT

public:
    static void initMain();

private slots:
    void init();
};

} // namespace hitbox::test
