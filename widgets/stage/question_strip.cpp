#include "widgets/stage/question_strip.h"

#include "core/learning/close_calls.h"
#include "core/learning/round.h"
#include "core/text/whole_number.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/stage/stage.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace hitbox {
namespace {

constexpr int mostChoices = 5;

} // namespace

QuestionStrip::QuestionStrip(Stage& stage, const Text& onward)
    : TaskStrip(stage), m_stage(stage), m_document(new Document({}, this)),
      m_number(new QLineEdit(this)),
      m_check(newAction(this, phrase("Practice", "Check my answer"), {Qt::Key_F5})),
      m_onward(newAction(this, onward, {Qt::Key_F8})),
      m_hint(newAction(this, phrase("Check", "&Hint"), {Qt::Key_F6})),
      m_retry(newAction(this, phrase("Practice", "Try again with other numbers")))
{
    const auto addButton = [this](QAction* action) {
        buttons().addWidget(m_buttons[action] = newPrimaryButton(action, this));
    };
    for (int index = 0; index < mostChoices; ++index) {
        m_choices.append(new QAction(this));
        addButton(m_choices.last());
        connect(m_choices.last(), &QAction::triggered, this,
                [this, index] { submit(m_question.choices.value(index).id); });
    }
    Theme::follow(m_number,
                  [this](const Theme& theme) { m_number->setMaximumWidth(15 * theme.unit()); });
    m_number->setMaxLength(20);
    m_number->setAcceptDrops(false);
    m_number->setInputMethodHints(Qt::ImhPreferNumbers);
    buttons().addWidget(m_number);
    addButton(m_check);
    addButton(m_retry);
    buttons().addStretch();
    buttons().addWidget(newOfferedButton(m_hint, this));
    addButton(m_onward);

    connect(m_hint, &QAction::triggered, this, [this] {
        m_showsHint = true;
        showRemarks();
    });
    connect(m_number, &QLineEdit::returnPressed, m_check, &QAction::trigger);
    connect(m_check, &QAction::triggered, this, [this] {
        if (m_question.kind() == QuestionKind::Place) {
            passFocusTo(this); // A number that is still being typed for the shape takes effect.
            m_document->commitDrag();
            submit(placeAnswer(position(m_document->scene().shapes[1].figure)));
        } else if (const auto number = readDecimal(m_number->text()); !number) {
            emit refused(number.problem());
        } else if (number->digits < 0) {
            emit refused(phrase("Practice", "A distance is never negative."));
        } else {
            submit(verbatim(*number).toString(Notation::Code));
        }
    });
    whenTranslated(this, [this] { showInputs(); });
}

void QuestionStrip::ask(const Question& question, const Text& caption)
{
    m_question = question;
    m_caption = caption;
    m_feedback.reset();
    m_summary.clear();
    m_showsHint = false;
    m_number->clear();
    m_document->startOver(question.scene);
    present();
}

void QuestionStrip::showAnswer(const QString& answer)
{
    m_feedback = feedbackOn(m_question, answer);
    m_document->startOver(sceneAfter(m_question, answer));
    present();
}

void QuestionStrip::sumUp(const QList<Remark>& remarks)
{
    m_summary = remarks;
    m_feedback = Feedback{};
    present();
}

void QuestionStrip::addClosingAction(QAction* action)
{
    m_closing = new QWidget(this);
    auto* layout = new QHBoxLayout(m_closing);
    layout->setContentsMargins({});
    layout->addWidget(m_closingButton = newPrimaryButton(action, m_closing));
    buttons().insertWidget(0, m_closing);
    showInputs();
}

void QuestionStrip::present()
{
    const QuestionKind kind = m_question.kind();
    Stage::Setting setting{.topic = m_question.topic};
    setting.mode.editable = !m_feedback && kind == QuestionKind::Place;
    setting.mode.onlyMoves = 1;
    setting.mode.ruleFixed = true;
    setting.besideAnAnswer = true;
    if (m_feedback) {
        setting.marks = m_feedback->marks;
    } else if (kind == QuestionKind::Distance) {
        setting.answers = Stage::Answers::UpToDistance;
    } else {
        setting.answers =
            kind == QuestionKind::Code ? Stage::Answers::NoRows : Stage::Answers::Withheld;
        setting.marks = coverMarks(m_question);
        setting.mode.shapes = kind != QuestionKind::FromNumbers;
    }
    m_stage.present(*m_document, setting);
    showInputs();
    showRemarks();
    emit presented();
    m_stage.focusStep(m_feedback ? m_feedback->step : noStep);
}

QWidget* QuestionStrip::firstInput() const
{
    if (m_closingButton && !m_summary.isEmpty()) {
        return m_closingButton;
    }
    if (m_feedback) {
        return m_buttons[m_retry->isEnabled() ? m_retry : m_onward];
    }
    if (m_question.kind() == QuestionKind::Place) {
        return nullptr;
    }
    return m_question.choices.isEmpty() ? m_number : m_buttons[m_choices.first()];
}

QList<Remark> QuestionStrip::remarks() const
{
    if (!m_summary.isEmpty()) {
        return m_summary;
    }
    const Text rule = m_question.rule();
    QList<Remark> all{{Remark::Kind::Caption, m_caption}};
    // After the answer, code and feedback together need the room of the prompt.
    if (!m_feedback || m_question.code.isEmpty()) {
        all.append({Remark::Kind::Task, m_question.prompt});
        if (!rule.isEmpty()) {
            all.append({Remark::Kind::Note, rule});
        }
    }
    if (!m_question.code.isEmpty()) {
        all.append({Remark::Kind::Code, m_question.code});
    }
    if (m_feedback) {
        all.append({m_feedback->right ? Remark::Kind::Right : Remark::Kind::Wrong,
                    m_feedback->reason, m_feedback->headline});
    } else if (m_showsHint) {
        all.append({Remark::Kind::Hint, hintFor(m_question)});
    }
    return all;
}

QList<Remark> QuestionStrip::comingRemarks() const
{
    const Text hint = hintFor(m_question);
    return m_summary.isEmpty()
               ? QList<Remark>{{Remark::Kind::Right, hint, phrase("Feedback", "Right!")}}
               : QList<Remark>();
}

void QuestionStrip::submit(const QString& answer)
{
    if (const auto marking = markAnswer(m_question, answer); marking && !m_feedback) {
        showAnswer(answer);
        emit answered(answer, *marking);
    }
}

void QuestionStrip::showInputs()
{
    for (int index = 0; index < mostChoices; ++index) {
        const QString label = m_question.choices.value(index).label.toString();
        m_choices[index]->setText(label);
        m_choices[index]->setShortcut(label.size() == 1 && label[0].isDigit() ? label : QString());
        m_choices[index]->setEnabled(!m_feedback && index < m_question.choices.size());
    }
    m_number->setAccessibleName(phrase("Circles", "distance").toString());
    m_number->setPlaceholderText(m_number->accessibleName());
    m_number->setHidden(m_feedback || m_question.kind() != QuestionKind::Distance);
    m_check->setEnabled(!m_feedback && m_question.choices.isEmpty());
    m_onward->setEnabled(m_feedback && !m_onward->text().isEmpty());
    m_hint->setEnabled(!m_feedback);
    m_retry->setEnabled(m_offersRetry && m_feedback && !m_feedback->right && m_summary.isEmpty());
    if (m_closing) {
        m_closing->setHidden(m_summary.isEmpty());
    }
}

} // namespace hitbox
