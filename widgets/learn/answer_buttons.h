#pragma once

#include "core/learning/lesson.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace hitbox {

/// What a step of a lesson is answered with: a guess, yes or no, a choice, or a number.
class AnswerButtons : public QWidget {
    Q_OBJECT

public:
    explicit AnswerButtons(QWidget* parent = nullptr);

    static bool asksForAGuess(const Goal& goal);

    void ask(const LessonStep& step);
    /// Once closed, the controls keep their room but take no answer.
    void setOpen(bool isOpen);
    /// Null if the step asks for no answer here, or only for a guess.
    QWidget* firstInput() const;

signals:
    void guessed(bool collides);
    void answered(bool isRight);
    void refused(const hitbox::Text& reason);

private:
    QList<Text> labels() const;
    void choose(int index);
    void checkNumber();
    void refresh();

    QList<QToolButton*> m_buttons;
    QLineEdit* m_number;
    LessonStep m_step;
    bool m_isOpen = true;
};

} // namespace hitbox
