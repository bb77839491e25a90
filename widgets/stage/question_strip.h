#pragma once

#include "core/learning/feedback.h"
#include "core/learning/marking.h"
#include "widgets/stage/task_strip.h"

class QLineEdit;

namespace hitbox {

class Document;
class Stage;

/// Asks one question on the stage, and shows what there is to say about the answer.
class QuestionStrip : public TaskStrip {
    Q_OBJECT

public:
    /// `onward` is the text of the button that comes up after the answer, if there is to be one.
    QuestionStrip(Stage& stage, const Text& onward);

    void ask(const Question& question, const Text& caption);
    const Question& question() const { return m_question; }
    /// As if the learner had just given this answer, but without answered().
    void showAnswer(const QString& answer);
    /// In place of the question's text, with its scene left on the stage.
    void sumUp(const QList<Remark>& remarks);
    /// Offered, while it is enabled, beside the summing up.
    void addClosingAction(QAction* action);

    /// Puts the question on the stage, as the learner left it.
    void present();
    /// Where the keyboard should be; null for the canvas.
    QWidget* firstInput() const;
    QAction* onwardAction() const { return m_onward; }
    QAction* retryAction() const { return m_retry; }
    /// Whether a wrong answer may be tried again with other numbers.
    void setOffersRetry(bool offers) { m_offersRetry = offers; }

signals:
    void answered(const QString& answer, const hitbox::Marking& marking);
    void refused(const hitbox::Text& reason);
    void presented();

protected:
    QList<Remark> remarks() const override;
    QList<Remark> comingRemarks() const override;

private:
    void submit(const QString& answer);
    void showInputs();

    Stage& m_stage;
    Document* m_document;
    QList<QAction*> m_choices;
    QLineEdit* m_number;
    QAction* m_check;
    QAction* m_onward;
    QAction* m_hint;
    QAction* m_retry;
    QHash<const QAction*, QWidget*> m_buttons;
    QWidget* m_closing = nullptr;
    QWidget* m_closingButton = nullptr;
    Question m_question;
    Text m_caption;
    std::optional<Feedback> m_feedback;
    QList<Remark> m_summary;
    bool m_showsHint = false;
    bool m_offersRetry = false;
};

} // namespace hitbox
