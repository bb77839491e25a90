#include "tests/support/monkey.h"

#include "core/marking/class_file.h"
#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "widgets/canvas/picking.h"
#include "widgets/workbench/frame_clock.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPointer>
#include <QTabBar>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace hitbox::test {

Monkey::Monkey(LabWindow& lab, Coord seed, int withFiles)
    : m_lab(lab), m_dice(seed), m_withFiles(withFiles)
{
    const QByteArray code = contentsOf(sourcePath(u"tests/attempts/one-axis.py.txt"_s));
    Files files = sampleProject(u"first-ball-only"_s, u"game/"_s);
    files.insert({{u"game.zip"_s, zipOf(files)},
                  {u"class.zip"_s,
                   zipOf({{u"Ana/a.py"_s, code}, {u"Ana/b.py"_s, "x"}, {u"Bas/a.py"_s, code}})},
                  {u"dodge.zip"_s, zipOf({{u"Ana/sketch.js"_s, dodgeSketch()},
                                          {u"Cas/sketch.js"_s, dodgeSketch("noLoop", "print")}})},
                  {u"4b.hitbox-class"_s,
                   classText({{.learners = {{.name = u"Ana"_s, .comment = u"Good"_s}}}})},
                  {u"a.hitbox-assignment"_s,
                   QJsonDocument(assignmentJson(builtInAssignments().last())).toJson()},
                  {u"several/a.py"_s, code},
                  {u"several/b.py"_s, "x = 1"},
                  {u"a.py"_s, code},
                  {u"latin.py"_s, "# \xe3\n" + code},
                  {u"broken.hitbox"_s, "{"},
                  {u"ship.png"_s, contentsOf(sourcePath(u"core/scene/sprites/ship.png"_s))}});
    for (const QString& name :
         {u"saved.hitbox"_s, u"made.lesson"_s, u"handed-in.hitbox-result"_s}) {
        files.insert(name, contentsOf(sourcePath(u"tests/released/0.2.0/"_s + name)));
    }
    writeFolder(lab.path(u"files"_s), files);
    for (const QString& name :
         files.keys() + QStringList{u"game"_s, u"several"_s, u"new"_s, u"no/such"_s}) {
        m_files.append(lab.path(u"files/"_s + name));
    }
    qApp->installEventFilter(this);
}

void Monkey::act()
{
    m_lab.window().show(); // It may have chosen to quit.
    QWindow* window = m_lab.window().windowHandle();
    const Language language = installedLanguage();
    const Coord roll = m_dice.roll(0, 999);
    if (m_dice.roll(0, 999) < m_withFiles) {
        useFile();
    } else if (roll < 380) {
        const Point nudge{m_dice.roll(-40, 40), m_dice.roll(-40, 40)};
        m_pointer = m_held ? m_pointer + toPointF(nudge).toPoint() : target();
        m_pointer = {std::clamp(m_pointer.x(), 1, window->width() - 1),
                     std::clamp(m_pointer.y(), 1, window->height() - 1)};
        note(u"move %1 %2"_s.arg(m_pointer.x()).arg(m_pointer.y()));
        QTest::mouseMove(window, m_pointer);
    } else if (roll < 620) {
        useButton();
    } else if (roll < 950) {
        useKey();
    } else if (roll < 990) {
        passTime();
    } else {
        changeSetting();
    }
    // Not after every event: a fast hand also gets ahead of the painting.
    if (m_dice.roll(0, 7) == 0 || QApplication::activePopupWidget() ||
        QApplication::activeModalWidget()) {
        LabWindow::settle(); // A menu is answered in here, perhaps with Quit.
        m_lab.window().show();
        m_lab.activate();
    }
    if (language != installedLanguage()) {
        LabWindow::settle(); // Qt posts that news to the widgets.
    }
}

bool Monkey::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && watched->isWidgetType()) {
        auto* widget = static_cast<QWidget*>(watched);
        if (widget->windowType() == Qt::Popup || widget->windowType() == Qt::Dialog) {
            QTimer::singleShot(0, widget, [this, widget] { leave(*widget); });
        }
    }
    return false;
}

/// Mostly a shape or a control, since most of the window is neither.
QPoint Monkey::target()
{
    const QWidget& window = m_lab.window();
    const auto* canvas = m_lab.visible<Canvas>();
    if (canvas && canvas->lab().scene().count() > 0 && m_dice.toss()) {
        const Shape shape = m_dice.pick(canvas->lab().scene().shapes);
        if (const auto handles = handlesOf(shape, true, canvas->viewport());
            !handles.isEmpty() && m_dice.roll(0, 2) == 0) {
            const QPointF handle = m_dice.pick(handles).at;
            return QRectF(canvas->rect()).contains(handle)
                       ? canvas->mapTo(&window, handle.toPoint())
                       : m_pointer;
        }
        const Rectangle box = bounds(shape.figure);
        const Point at{box.x + box.width * m_dice.roll(0, 4) / 4,
                       box.y + box.height * m_dice.roll(0, 4) / 4};
        const QPointF pixel = canvas->viewport().toScreen(toPointF(at));
        return QRectF(canvas->rect()).contains(pixel) ? m_lab.pixelOf(at) : m_pointer;
    }
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !each->isVisible() || each->focusPolicy() == Qt::NoFocus ||
               each->window() != &window || each->size().isEmpty();
    });
    const QWidget* control = m_dice.pick(controls);
    const Point at{m_dice.roll(0, control->width() - 1), m_dice.roll(0, control->height() - 1)};
    return control->mapTo(&window, toPointF(at).toPoint());
}

void Monkey::useButton()
{
    QWindow* window = m_lab.window().windowHandle();
    const Qt::KeyboardModifiers modifiers =
        m_dice.roll(0, 15) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    if (std::exchange(m_held, false)) {
        note(u"release"_s);
        QTest::mouseRelease(window, Qt::LeftButton, modifiers, m_pointer);
    } else if (m_dice.roll(0, 2) == 0) {
        note(u"click"_s);
        QTest::mouseClick(window, m_dice.roll(0, 20) == 0 ? Qt::RightButton : Qt::LeftButton,
                          modifiers, m_pointer);
    } else {
        note(u"press"_s);
        m_held = true;
        QTest::mousePress(window, Qt::LeftButton, modifiers, m_pointer);
    }
}

void Monkey::useKey()
{
    static const QList<QKeySequence> keys = QKeySequence::listFromString(
        u"Left; Right; Up; Down; Shift+Left; Shift+Right; Shift+Up; Shift+Down; Ctrl+Left; Ctrl+Right; Ctrl+Up; Ctrl+Down; "
        u"Alt+Left; Alt+Down; Tab; Tab; Tab; Shift+Tab; Space; Space; Return; Return; Esc; Backspace; Del; Home; PgDown; "
        u"0; 1; 3; 5; 9; -; .; Ctrl+Z; Ctrl+Z; Ctrl+Z; Ctrl+Y; Ctrl+R; Ctrl+H; Ctrl+M; Ctrl+T; Ctrl+G; Ctrl+K; Ctrl+D; "
        u"Ctrl+0; Ctrl+=; Ctrl+-; Ctrl+Return; Ctrl+Shift+Up; Ctrl+Shift+O; "
        u"Ctrl+Shift+R; Ctrl+Shift+L; Ctrl+Shift+Y; F3; F4; Shift+F4; Shift+F9; F5; F6; F7; F8; F8; F9"_s);
    const QKeySequence key = m_dice.pick(keys);
    note(key.toString());
    QTest::keyClick(m_lab.window().windowHandle(), key[0].key(), key[0].keyboardModifiers());
}

void Monkey::changeSetting()
{
    const Coord roll = m_dice.roll(0, 9);
    note(u"setting %1"_s.arg(roll));
    Preferences& preferences = m_lab.preferences();
    if (roll < 2) {
        preferences.setLanguage(m_dice.pick(allLanguages));
    } else if (roll == 2) {
        preferences.setScheme(
            m_dice.pick(std::array{Scheme::Light, Scheme::Dark, Scheme::HighContrast}));
    } else if (roll == 3) {
        preferences.set(Preferences::Switch::LargeText, m_dice.roll(0, 3) == 0);
    } else {
        QTest::keyClick(m_lab.window().windowHandle(),
                        m_dice.pick(std::array{Qt::Key_1, Qt::Key_1, Qt::Key_2, Qt::Key_3,
                                               Qt::Key_3, Qt::Key_4, Qt::Key_5}),
                        Qt::ControlModifier);
    }
    m_lab.activate();
}

void Monkey::passTime()
{
    const std::chrono::milliseconds time(m_dice.roll(10, 250));
    note(u"wait %1"_s.arg(time.count()));
    for (FrameClock* clock : m_lab.window().findChildren<FrameClock*>()) {
        clock->detachFromRealTime();
        clock->elapse(time);
    }
}

void Monkey::useFile()
{
    QWindow* window = m_lab.window().windowHandle();
    const QString file = m_dice.pick(m_files);
    const Coord roll = m_dice.roll(0, 9);
    note(u"file %1 %2"_s.arg(roll).arg(QFileInfo(file).fileName()));
    if (roll < 3) {
        m_lab.drop(file, m_pointer);
    } else if (roll < 4) {
        QTest::keyClick(window, Qt::Key_O, Qt::ControlModifier);
    } else if (roll < 6) {
        QTest::keyClick(window, Qt::Key_S,
                        m_dice.toss() ? Qt::ControlModifier
                                      : Qt::ControlModifier | Qt::ShiftModifier);
    } else if (roll < 8) {
        if (auto* editor = m_lab.visible<QPlainTextEdit>();
            editor && editor->isEnabled() && !editor->isReadOnly()) {
            QTest::keyClicks(editor, u" "_s);
        }
    } else {
        // Another program changes the code, and the lab hears of it.
        for (const QString& each : m_files.filter(u".py"_s) + m_files.filter(u"sketch.js"_s)) {
            if (QFile changed(each); m_dice.roll(0, 19) == 0) {
                changed.remove();
            } else if (changed.open(QIODevice::Append)) {
                changed.write("\n");
            }
        }
        for (QTimer* calm : m_lab.window().findChildren<QTimer*>(u"calm"_s)) {
            calm->start(0);
        }
        LabWindow::settle();
    }
    AWAIT_EQUAL(QThreadPool::globalInstance()->activeThreadCount(), 0);
    m_lab.activate();
}

/// Only by typing a whole path, so that it never strays from its own folder.
void Monkey::pickFile(QWidget& dialog)
{
    auto* field = dialog.findChild<QLineEdit*>(u"fileNameEdit"_s);
    if (m_dice.roll(0, 4) > 0) {
        field->setText(m_dice.pick(m_files));
        for (QAbstractItemView* files : dialog.findChildren<QAbstractItemView*>()) {
            const QSignalBlocker quiet(files->selectionModel());
            files->clearSelection();
        }
        QTest::keyClick(field, Qt::Key_Return);
    }
}

/// The one that has been pressed least, so that each gets its turn.
void Monkey::pressButtonOf(QWidget& dialog)
{
    QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
    buttons.removeIf([&](const QAbstractButton* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != &dialog;
    });
    if (!buttons.isEmpty()) {
        QAbstractButton* button =
            m_dice.toss() ? m_dice.pick(buttons)
                          : std::ranges::min(buttons, {}, [this](const QAbstractButton* each) {
                                return m_pressed.value(each->text());
                            });
        note(button->text());
        ++m_pressed[button->text()];
        QTest::mouseClick(button, Qt::LeftButton);
    }
}

void Monkey::leave(QWidget& transient)
{
    const QPointer alive(&transient);
    note(QString::fromLatin1(transient.metaObject()->className()));
    if (qobject_cast<QFileDialog*>(&transient)) {
        pickFile(transient);
    } else if (transient.windowType() == Qt::Dialog) {
        for (Coord presses = m_dice.roll(1, 4); presses > 0 && alive && alive->isVisible();
             --presses) {
            pressButtonOf(transient);
        }
    } else if (transient.windowType() == Qt::Popup && transient.isVisible() &&
               transient.isEnabled()) {
        auto* list = transient.findChild<QAbstractItemView*>();
        for (Coord steps = m_dice.roll(0, 12); steps > 0; --steps) {
            QTest::keyClick(list ? list : &transient,
                            m_dice.roll(0, 4) == 0 || (list && m_dice.toss()) ? Qt::Key_Up
                                                                              : Qt::Key_Down);
        }
        QTest::keyClick(list ? list : &transient, Qt::Key_Return);
    }
    if (alive) {
        // After a submenu has had its turn.
        QTimer::singleShot(0, alive, [this, alive] {
            if (!alive->close()) {
                leave(*alive); // It asked, and the monkey chose to stay.
            }
        });
    }
}

void Monkey::note(const QString& event)
{
    m_trail.append(event);
    if (m_trail.size() > 12) {
        m_trail.removeFirst();
    }
}

} // namespace hitbox::test
