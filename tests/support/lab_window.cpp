#include "tests/support/lab_window.h"

#include "core/files/scene_file.h"
#include "widgets/look/notice.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace hitbox::test {
namespace {

QLineEdit* fieldNamed(const QWidget& window, const QString& name)
{
    for (QLineEdit* field : window.findChildren<QLineEdit*>()) {
        if (field->isVisible() && field->accessibleName() == name) {
            return field;
        }
    }
    qFatal("No field is called %s", qPrintable(name));
}

} // namespace

LabWindow::LabWindow(Language language, const QString& home)
{
    const QString folder = home.isEmpty() ? m_folder.path() : home;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder); // Qt's file dialog.
    qputenv("XDG_DATA_HOME", folder.toUtf8());
    m_preferences = std::make_unique<Preferences>();
    if (home.isEmpty()) {
        m_preferences->overrideLanguage(language);
    }
    m_appearance = std::make_unique<Appearance>(*m_preferences);
    m_window = std::make_unique<MainWindow>(*m_preferences);
    m_appearance->adopt(*m_window);
    m_window->setGeometry(0, 0, 1024, 736); // Under a title bar.
    m_window->show();
    activate();
    QTest::mouseMove(m_window->windowHandle(), {600, 2});
    settle();
}

LabWindow::LabWindow(const QList<AnyFigure>& figures, TouchRule rule, Language language)
    : LabWindow(language)
{
    writeFile(path(u"scene.hitbox"_s), sceneText(sceneOf(figures, rule)));
    if (const auto opened = m_window->open(path(u"scene.hitbox"_s)); !opened) {
        qFatal("%s", qPrintable(opened.problem().toString()));
    }
    settle();
}

void LabWindow::activate()
{
    settle();
    if (QApplication::activeModalWidget()) {
        return;
    }
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get(), patience())) {
        qFatal("The window did not become active");
    }
}

QPoint LabWindow::inWindow(const QWidget* widget, QPoint point) const
{
    return widget->mapTo(m_window.get(), point);
}

QPoint LabWindow::pixelOf(Point world) const
{
    return inWindow(&canvas(), canvas().viewport().toScreen(toPointF(world)).toPoint());
}

void LabWindow::press(Point world)
{
    moveTo(world);
    QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, m_pointer);
}

void LabWindow::moveTo(Point world)
{
    m_pointer = pixelOf(world);
    QTest::mouseMove(m_window->windowHandle(), m_pointer);
}

void LabWindow::release()
{
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, m_pointer);
}

void LabWindow::drag(Point from, Point to)
{
    press(from);
    moveTo(to);
    release();
}

void LabWindow::shiftClick(Point world)
{
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, Qt::ShiftModifier, pixelOf(world));
}

void LabWindow::drop(const QString& path, QPoint pixel)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place = pixel;
#else
    const QPoint place = pixel;
#endif
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
    settle();
}

void LabWindow::hover(const QWidget* widget)
{
    QTest::mouseMove(m_window->windowHandle(), inWindow(widget, widget->rect().center()));
}

void LabWindow::clickAt(QPoint point)
{
    QTest::mouseMove(m_window->windowHandle(), point);
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void LabWindow::click(const QWidget* widget)
{
    settle(); // A widget that has just appeared may not be in its place yet.
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(parent)) {
            scroll->ensureWidgetVisible(const_cast<QWidget*>(widget), 0, 0);
        }
    }
    clickAt(inWindow(widget, {std::min(20, widget->width() / 2), widget->height() / 2}));
}

void LabWindow::click(const QString& text)
{
    for (const QTabBar* tabs : m_window->findChildren<QTabBar*>()) {
        for (int index = 0; index < tabs->count() && tabs->isVisible(); ++index) {
            if (tabs->tabText(index) == text) {
                clickAt(inWindow(tabs, tabs->tabRect(index).center()));
                return;
            }
        }
    }
    const QString onButton = QAction(text).iconText(); // Newer Qt leaves the ellipsis off.
    for (const QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() &&
            (button->text() == text || button->text().remove(u'&') == onButton)) {
            click(button);
            return;
        }
    }
    qFatal("Nothing to click says %s", qPrintable(text));
}

void LabWindow::choose(const QString& text)
{
    for (QMenu* menu : m_window->findChildren<QMenu*>()) {
        menu->popup(m_window->mapToGlobal(QPoint(40, 40)));
        for (QAction* action : menu->actions()) {
            if (action->isVisible() && action->isEnabled() && !action->menu() &&
                action->iconText().remove(u'…').section(u'\n', 0, 0) == text) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                activate();
                return;
            }
        }
        menu->close();
    }
    qFatal("No menu offers %s", qPrintable(text));
}

void LabWindow::pick(const QString& comboBox, const QString& item)
{
    auto* box = visible<QComboBox>(comboBox);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    activate();
}

void LabWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    activate();
}

void LabWindow::type(const QString& field, const QString& text)
{
    QLineEdit* edit = fieldNamed(*m_window, field);
    click(edit);
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Backspace);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, edit, Qt::Key_A, QString(character), {});
    }
    key(Qt::Key_Return);
}

QString LabWindow::field(const QString& name) const
{
    return fieldNamed(*m_window, name)->text();
}

QString LabWindow::positionOf(const QString& shape) const
{
    return field(u"x of "_s + shape) + u' ' + field(u"y of "_s + shape);
}

QList<DrawingWidget*> LabWindow::cards(const QString& board) const
{
    QList<DrawingWidget*> all = visible<QWidget>(board)->findChildren<DrawingWidget*>();
    all.removeIf([](const QWidget* card) { return !card->isVisible(); });
    return all;
}

DrawingWidget* LabWindow::cardWith(const QString& text, const QString& board) const
{
    for (DrawingWidget* card : cards(board)) {
        if (textOf(card).contains(text)) {
            return card;
        }
    }
    qFatal("No card says %s", qPrintable(text));
}

QString LabWindow::verdict() const
{
    return textOf(cards().first());
}

QString LabWindow::answers() const
{
    const QStringList wanted{yesOrNo(true).toString(), yesOrNo(false).toString(), u"?"_s};
    QStringList found;
    for (const DrawingWidget* card : cards()) {
        QStringList inRow;
        for (const item::Words& words : card->drawing().words()) {
            if (card->focusPolicy() != Qt::NoFocus && wanted.contains(words.text())) {
                inRow.append(words.text());
            }
        }
        if (inRow.count(u"?"_s) < inRow.size()) {
            inRow.removeAll(u"?"_s); // It ends a comparison that fails, and hides no answer.
        }
        found += inRow;
    }
    return found.join(u' ');
}

QString LabWindow::panelText() const
{
    QStringList rows;
    std::ranges::transform(cards(), std::back_inserter(rows), textOf);
    return rows.join(u'\n');
}

QString LabWindow::codeText() const
{
    QStringList pieces;
    std::ranges::transform(cards(u"code"_s), std::back_inserter(pieces), textOf);
    return pieces.join(u' ');
}

QStringList LabWindow::canvasLabels() const
{
    QStringList labels;
    for (const item::Words& words : canvas().drawing().words()) {
        labels.append(words.text().replace(QChar::Nbsp, u' '));
    }
    return labels;
}

QString LabWindow::notice() const
{
    const Notice* shown = visible<Notice>();
    return shown ? shown->findChild<QLabel*>()->text() : QString();
}

QColor LabWindow::colourAt(Point world) const
{
    return m_window->grab({pixelOf(world), QSize(1, 1)}).toImage().pixelColor(0, 0);
}

QString LabWindow::textOf(const DrawingWidget* widget)
{
    QStringList all;
    for (const item::Words& words : widget->drawing().words()) {
        all.append(words.text());
    }
    return all.join(u' ').replace(QChar::Nbsp, u' ');
}

bool LabWindow::isLit(const DrawingWidget* card)
{
    const QImage image = const_cast<DrawingWidget*>(card)->grab().toImage();
    return image.pixelColor(image.width() - 8, image.height() - 3) ==
           Theme::current().colours().lit;
}

void LabWindow::settle()
{
    for (int round = 0; round < 10; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }
}

void GuiTest::initMain()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

void GuiTest::init()
{
    // All but the off-screen platform's notes on what it cannot do.
    QTest::failOnWarning(QRegularExpression(u"^(?!This plugin does not support)"_s));
}

} // namespace hitbox::test
