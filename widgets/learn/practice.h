#pragma once

#include "core/learning/result_file.h"
#include "core/learning/round.h"
#include "widgets/learn/step_bar.h"
#include "widgets/model/kept_work.h"
#include "widgets/model/preferences.h"

#include <QWidget>

class QComboBox;

namespace hitbox {

class QuestionStrip;

/// Decides which question comes next: those of a class code, or else rounds of five. As a widget,
/// it is the controls for that.
class Practice : public QWidget {
    Q_OBJECT

public:
    Practice(QuestionStrip& strip, Preferences& preferences, QWidget* parent = nullptr);

    /// Whether there are answers to a class code that are in no file yet.
    static bool hasUnsavedResult(KeptWork& work);

    /// From 0.
    static int keptLevel(KeptWork& work);

    /// Goes on where the learner was, which may be in a class code from an earlier day.
    void resume();
    /// How each question of this round or class code went, and which is on show.
    QList<StepBar::Piece> pieces() const;
    int place() const;

    QAction* codeAction() const { return m_enterCode; }
    QAction* saveAction() const { return m_save; }

signals:
    /// A class code is about to be started, perhaps from the menu while another tab is on show.
    void wanted();
    void progressed();
    void saved(const hitbox::Text& message);

private:
    void record(const QString& answer, const Marking& marking);
    void goOn();
    void showQuestion();
    Round::Order freshOrder() const;
    void showRound();
    void offerButtons();
    void startRound();
    void enterCode();
    bool save();
    bool isUnsaved() const { return m_submission && m_submission->answers.size() > m_saved; }
    void keep();

    QuestionStrip& m_strip;
    Preferences& m_preferences;
    QComboBox* m_coverage;
    QAction* m_enterCode;
    QAction* m_save;
    QAction* m_leave;
    QWidget* m_codeButton;
    QWidget* m_saveButton;
    Round m_round;
    std::optional<Submission> m_submission;
    qsizetype m_saved = 0;            ///< How many of its answers are in a file.
    QList<Question> m_classQuestions; ///< Empty in free practice.
    int m_classPlace = 0;
    bool m_summedUp = false;
    bool m_hasBegun = false;
};

} // namespace hitbox
