#include "widgets/learn/answer_buttons.h"

#include "core/text/whole_number.h"
#include "core/topics/explanation.h"
#include "widgets/look/controls.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include <cmath>

namespace hitbox {

AnswerButtons::AnswerButtons(QWidget* parent) : QWidget(parent), m_number(new QLineEdit)
{
    m_number->setMaxLength(20);
    m_number->setAcceptDrops(false);
    m_number->setInputMethodHints(Qt::ImhPreferNumbers);
    Theme::follow(m_number,
                  [this](const Theme& theme) { m_number->setFixedWidth(15 * theme.unit()); });
    auto* layout = new QVBoxLayout(this);
    setPadding(layout, {}, 4);
    QHBoxLayout* row = nullptr;
    for (int index = 0; index < mostChoicesInAStep; ++index) {
        if (index % 2 == 0) {
            layout->addLayout(row = new QHBoxLayout);
            row->addStretch();
        }
        auto* action = new QAction(this);
        QToolButton* button = m_buttons.emplaceBack(newButton(action, Qt::ToolButtonTextOnly));
        button->setProperty(FlatStyle::primary, true);
        row->insertWidget(row->count() - 1, button);
        if (index == 0) {
            row->insertWidget(0, m_number);
        }
        connect(action, &QAction::triggered, this, [this, index] { choose(index); });
    }
    connect(m_number, &QLineEdit::returnPressed, this, &AnswerButtons::checkNumber);
    whenTranslated(this, [this] { refresh(); });
}

bool AnswerButtons::asksForAGuess(const Goal& goal)
{
    return goal.task == Goal::Task::Reveal || goal.task == Goal::Task::RunLoop;
}

void AnswerButtons::ask(const LessonStep& step)
{
    m_step = step;
    m_number->clear();
    refresh();
}

void AnswerButtons::setOpen(bool isOpen)
{
    m_isOpen = isOpen;
    refresh();
}

QWidget* AnswerButtons::firstInput() const
{
    if (!m_isOpen || labels().isEmpty() || asksForAGuess(m_step.goal)) {
        return nullptr;
    }
    return m_step.goal.task == Goal::Task::Number ? static_cast<QWidget*>(m_number)
                                                  : m_buttons.first();
}

QList<Text> AnswerButtons::labels() const
{
    if (asksForAGuess(m_step.goal)) {
        return {phrase("Lesson", "Collision"), phrase("Lesson", "No collision")};
    }
    if (m_step.goal.asks()) {
        return {yesOrNo(true), yesOrNo(false)};
    }
    if (m_step.goal.task == Goal::Task::Number) {
        return {phrase("Practice", "Check my answer")};
    }
    QList<Text> all;
    if (m_step.goal.task == Goal::Task::Choose) {
        std::ranges::transform(m_step.choices, std::back_inserter(all), &Wording::text);
    }
    return all;
}

void AnswerButtons::choose(int index)
{
    const Goal& goal = m_step.goal;
    if (asksForAGuess(goal)) {
        emit guessed(index == 0);
    } else if (goal.task == Goal::Task::Number) {
        checkNumber();
    } else {
        emit answered(goal.asks() ? (index == 0) == (goal.task == Goal::Task::AnswerYes)
                                  : index + 1 == goal.number.digits);
    }
}

void AnswerButtons::checkNumber()
{
    const auto typed = readDecimal(m_number->text());
    if (!typed) {
        emit refused(typed.problem());
        return;
    }
    // More decimals than the lesson gives are rounded to those.
    const Decimal right = m_step.goal.number;
    const double slack = right.places == 0 ? 1e-9 : 0.5 * std::pow(10.0, -right.places);
    emit answered(std::abs(typed->toDouble() - right.toDouble()) < slack);
}

void AnswerButtons::refresh()
{
    const QList<Text> all = labels();
    for (int index = 0; index < m_buttons.size(); ++index) {
        QToolButton* button = m_buttons[index];
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(index < all.size());
        button->setSizePolicy(policy);
        button->defaultAction()->setText(withoutMnemonics(all.value(index).toString()));
        button->setToolTip({});
        button->setVisible(m_isOpen && index < all.size());
    }
    m_number->setVisible(m_step.goal.task == Goal::Task::Number);
    m_number->setEnabled(m_isOpen);
    m_number->setAccessibleName(phrase("Lesson", "Your answer").toString());
    m_number->setPlaceholderText(m_number->accessibleName());
}

} // namespace hitbox
