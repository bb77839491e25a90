#pragma once

#include "core/checking/line_judge.h"
#include "widgets/workbench/job.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace hitbox {

class CardBoard;
class LessonStrip;
class Stage;

/// The function as far as it is written, and a field for the line that a step asks for. What the
/// lines come to is drawn on the stage.
class LinePane : public QWidget {
    Q_OBJECT

public:
    LinePane(Stage& stage, LessonStrip& strip, QWidget* parent = nullptr);

    /// For the strip's step.
    void begin(Dialect dialect);
    QWidget* firstInput() const;

    /// Up to this step and with it: the learner's own lines where they wrote them, else the
    /// lesson's.
    static WrittenFunction writtenUpTo(const LessonStrip& strip, int step, Dialect dialect);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void tryTypedLine();
    void judge(const WrittenFunction& function, const QList<LineValue>& values,
               const LineValue& model);
    void showLines(const WrittenFunction& function, const QList<LineValue>& values);

    Stage& m_stage;
    LessonStrip& m_strip;
    CardBoard* m_code = nullptr;
    CardBoard* m_outcome = nullptr;
    QLabel* m_lead;
    QLineEdit* m_field;
    WrittenFunction m_before; ///< The lines above the one that is asked for.
    WrittenLine m_model;
    QList<LineValue> m_values; ///< Of those, and then of the line that was tried last.
    Job m_job;
};

} // namespace hitbox
