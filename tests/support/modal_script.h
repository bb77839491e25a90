#pragma once

#include <QObject>
#include <QStringList>

namespace hitbox::test {

/// Answers modal dialogs as they open, with real events.
///
/// An answer is the words of a button to click, or else text to type, followed by Enter. A dialog
/// for which no answer is left is closed with Esc.
class ModalScript : public QObject {
    Q_OBJECT

public:
    explicit ModalScript(QStringList answers);

    /// The labels of every dialog so far.
    const QString& said() const { return m_said; }
    bool isDone() const { return m_answers.isEmpty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QWidget& dialog);

    QStringList m_answers;
    QString m_said;
};

/// Calls `act` once, with the next modal dialog.
void whenModal(QObject* owner, const std::function<void(QWidget*)>& act);

} // namespace hitbox::test
