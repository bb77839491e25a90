#include "tests/support/modal_script.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace hitbox::test {

ModalScript::ModalScript(QStringList answers) : m_answers(std::move(answers))
{
    qApp->installEventFilter(this);
}

bool ModalScript::eventFilter(QObject* watched, QEvent* event)
{
    if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && event->type() == QEvent::Show) {
        QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
    }
    return false;
}

void ModalScript::answer(QWidget& dialog)
{
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        m_said += label->text() + u'\n';
    }
    if (m_answers.isEmpty()) {
        QTest::keyClick(&dialog, Qt::Key_Escape);
        return;
    }
    const QString words = m_answers.takeFirst();
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text() == words) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    auto* field = dialog.findChild<QLineEdit*>();
    if (!field) {
        qFatal("The dialog has no button or field for %s: %s", qPrintable(words),
               qPrintable(m_said));
    }
    // Typing does this in a file dialog that has the focus, which off screen it lacks.
    for (QAbstractItemView* files : dialog.findChildren<QAbstractItemView*>()) {
        files->clearSelection();
    }
    field->selectAll();
    QTest::sendKeyEvent(QTest::Click, field, Qt::Key_A, words, {});

    QTest::keyClick(field, Qt::Key_Return);
    if (dialog.isVisible()) {
        answer(dialog);
    }
}

void whenModal(QObject* owner, const std::function<void(QWidget*)>& act)
{
    QTimer::singleShot(0, owner, [owner, act] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            act(dialog);
        } else {
            whenModal(owner, act);
        }
    });
}

} // namespace hitbox::test
