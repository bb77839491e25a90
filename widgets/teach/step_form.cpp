#include "widgets/teach/step_form.h"

#include "core/activities/games.h"
#include "core/files/scene_file.h"
#include "core/learning/lesson_file.h"
#include "core/text/whole_number.h"
#include "core/topics/pair_table.h"
#include "widgets/canvas/canvas.h"
#include "widgets/look/controls.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/workbench/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// There is no panel here for the usual hint to point at.
class QuietLab : public Lab {
public:
    using Lab::Lab;
    Mode mode() const override { return {.speeds = m_showsSpeeds, .hint = Text()}; }

    void setShowsSpeeds(bool shows)
    {
        m_showsSpeeds = shows;
        refresh();
    }

private:
    bool m_showsSpeeds = false;
};

QList<std::pair<Goal, Text>> usualGoals(PairKind kind)
{
    using enum Goal::Task;
    QList<std::pair<Goal, Text>> goals{
        {{Read}, phrase("Editor", "Only read")},
        {{Reveal}, phrase("Editor", "Guess, and then reveal the rows")},
        {{Arrange, Relation::Apart}, phrase("Editor", "Put the shapes apart")},
        {{Arrange, Relation::Touching}, phrase("Editor", "Make them just touch")},
        {{Arrange, Relation::Overlapping}, phrase("Editor", "Make them overlap")},
        {{AnswerYes}, phrase("Editor", "Answer a question: YES is right")},
        {{AnswerNo}, phrase("Editor", "Answer a question: NO is right")},
        {{Number}, phrase("Editor", "Type a number")},
        {{Choose}, phrase("Editor", "Pick one of some choices")},
        {{WriteLine}, phrase("Editor", "Write a line of code")},
        {{Steer}, phrase("Editor", "Moving scene: steer for a while")},
        {{Crash}, phrase("Editor", "Moving scene: play until a hit")},
        {{Survive}, phrase("Editor", "Moving scene: last three seconds without a hit")}};
    for (int number = 1; number <= 4 && kind == PairKind::Rectangles; ++number) {
        goals.append({{.task = Arrange, .failing = QList{number}},
                      phrase("Example", "Only question %1 is NO").with(number)});
    }
    return goals;
}

} // namespace

QString& editedWords(Wording& wording)
{
    const QString code = languageCode(installedLanguage());
    return wording.translations.contains(code) ? wording.translations[code] : wording.original;
}

StepForm::StepForm(const Scene& explored, const Preferences& preferences, QWidget* parent)
    : Workbench(std::type_identity<QuietLab>(), {}, preferences, parent),
      m_task(new QPlainTextEdit), m_goal(new QComboBox), m_topic(new QComboBox),
      m_hint(new QLineEdit), m_done(new QLineEdit),
      m_hidden(new QCheckBox(phrase("Editor", "Hide the answers").toString())),
      m_number(new QLineEdit), m_line(new QLineEdit), m_choices(new QPlainTextEdit),
      m_form(new QFormLayout(this))
{
    m_task->setTabChangesFocus(true);
    m_task->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    m_goal->setObjectName(u"goal"_s);
    m_hint->setMaxLength(wordingLimit);
    m_done->setMaxLength(wordingLimit);
    auto* fields = new ShapeFields(lab());
    auto* view = new QHBoxLayout;
    view->addWidget(m_topic, 1);
    view->addWidget(m_hidden);
    m_topic->setAccessibleName(phrase("Editor", "Panel").toString());
    auto* scene = new QHBoxLayout;
    scene->addWidget(newSceneButton(explored));
    scene->addStretch();
    scene->addWidget(newTouchSwitch(lab()));

    m_number->setObjectName(u"number"_s);
    m_line->setObjectName(u"line"_s);
    m_line->setPlaceholderText(u"dx = x2 - x1"_s);
    m_choices->setObjectName(u"choices"_s);
    m_choices->setTabChangesFocus(true);
    m_choices->setFixedHeight(mostChoicesInAStep * fontMetrics().lineSpacing() + 12);
    m_choices->setPlaceholderText(phrase("Editor", "One on each line").toString());
    m_form->setContentsMargins({});
    m_form->addRow(phrase("Editor", "Text").toString(), m_task);
    m_form->addRow(phrase("Editor", "Goal").toString(), m_goal);
    m_form->addRow(phrase("Editor", "Choices").toString(), m_choices);
    m_form->addRow(phrase("Editor", "Right answer").toString(), m_number);
    m_form->addRow(phrase("Editor", "A right line").toString(), m_line);
    m_form->addRow(phrase("Editor", "Hint").toString(), m_hint);
    m_form->addRow(phrase("Editor", "When done").toString(), m_done);
    m_form->addRow(m_topic->accessibleName(), view);
    m_form->addRow(phrase("Canvas", "Scene").toString(), scene);
    m_form->addRow(&canvas());
    m_form->addRow(fields);

    connect(m_task, &QPlainTextEdit::textChanged, this, &StepForm::edited);
    connect(m_choices, &QPlainTextEdit::textChanged, this, &StepForm::edited);
    connect(m_goal, &QComboBox::activated, this, &StepForm::showFieldsOfGoal);
    for (const QLineEdit* field : {m_hint, m_done, m_number, m_line}) {
        connect(field, &QLineEdit::textEdited, this, &StepForm::edited);
    }
    for (const QComboBox* box : {m_goal, m_topic}) {
        connect(box, &QComboBox::activated, this, &StepForm::edited);
    }
    connect(m_hidden, &QCheckBox::clicked, this, &StepForm::edited);
    connect(&lab(), &Lab::historyChanged, this, &StepForm::edited);
    connect(newAction(this, phrase("Action", "&Undo"), {Qt::CTRL | Qt::Key_Z}), &QAction::triggered,
            this, [this] { lab().document().undo(); });
    connect(newAction(this, phrase("Action", "&Redo"),
                      {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}),
            &QAction::triggered, this, [this] { lab().document().redo(); });
    connect(fields, &ShapeFields::refused, this, &StepForm::refused);
    connect(&lab(), &Lab::sceneReplaced, this, [this] {
        offerChoices(m_goals.value(m_goal->currentIndex()), m_topic->currentData().toString());
        emit edited();
    });
}

QWidget* StepForm::firstInput() const
{
    return m_task;
}

LessonStep StepForm::step() const
{
    LessonStep step = m_step;
    step.hints.resize(std::max<qsizetype>(1, step.hints.size()));
    editedWords(step.task) = m_task->toPlainText().simplified();
    editedWords(step.hints.first()) = m_hint->text().simplified();
    editedWords(step.done) = m_done->text().simplified();
    step.hints.removeIf([](const Wording& hint) { return hint.isEmpty(); });
    step.goal = m_goals.value(m_goal->currentIndex());
    const Goal::Task task = step.goal.task;
    if (const auto number = readDecimal(m_number->text());
        task == Goal::Task::Number || task == Goal::Task::Choose) {
        step.goal.number = number ? *number : Decimal{.exact = false};
    }
    const QStringList choices = m_choices->toPlainText().trimmed().split(u'\n', Qt::SkipEmptyParts);
    step.choices.resize(task == Goal::Task::Choose ? choices.size() : 0);
    for (qsizetype index = 0; index < step.choices.size(); ++index) {
        editedWords(step.choices[index]) = choices[index].simplified();
    }
    // What is no line yet is kept as it was typed, and refused when the lesson is saved.
    const auto line = readModelLine(m_line->text());
    step.line = line ? *line : WrittenLine{m_line->text()};
    if (task != Goal::Task::WriteLine) {
        step.line = {};
    }
    step.topic = m_topic->currentIndex() > 0 ? m_topic->currentData().toString() : QString();
    step.hidden = m_hidden->isChecked();
    step.scene = lab().scene();
    return step;
}

void StepForm::setStep(const LessonStep& step)
{
    m_step = step;
    const QSignalBlocker notTyped(m_task);
    m_task->setPlainText(step.task.text().toString());
    m_hint->setText(step.hints.value(0).text().toString());
    m_done->setText(step.done.text().toString());
    QStringList choices;
    for (const Wording& choice : step.choices) {
        choices.append(choice.text().toString());
    }
    m_choices->setPlainText(choices.join(u'\n'));
    const bool hasNumber =
        (step.goal.task == Goal::Task::Number || step.goal.task == Goal::Task::Choose) &&
        step.goal.number.exact;
    m_number->setText(hasNumber ? verbatim(step.goal.number).toString() : QString());
    m_line->setText(modelLineText(step.line));
    m_hint->setCursorPosition(0);
    m_done->setCursorPosition(0);
    m_hidden->setChecked(step.hidden);
    lab().document().startOver(step.scene);
    offerChoices(step.goal, step.topic);
}

QWidget* StepForm::newSceneButton(const Scene& explored)
{
    QMenu* menu = newMenu(this, phrase("Editor", "Choose a scene"));
    QList<std::pair<Text, Scene>> offered;
    for (const PairEntry& entry : pairTable()) {
        if (entry.hasScene) {
            offered.append({entry.title, entry.start.scene()});
        }
    }
    offered.append({phrase("Play", "Dodge"), dodgeScene({.balls = 4})});
    offered.append({phrase("Problem", "Stuck to the wall"), platformScene()});
    offered.append({phrase("Play", "My own scene"), explored});
    for (const auto& [title, scene] : std::as_const(offered)) {
        connect(newAction(menu, title), &QAction::triggered, this,
                [this, chosen = scene] { lab().document().load(chosen); });
    }
    connect(newAction(menu, phrase("Editor", "From a file…")), &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, phrase("Files", "Open a scene").toString(), inDocuments({}),
            symbols("%1 (*.hitbox)", phrase("Files", "Hitbox Lab scene")).toString());
        if (const auto reading = readSceneFile(path)) {
            lab().document().load(reading->scene);
        } else if (!path.isEmpty()) {
            emit refused(reading.problem());
        }
    });
    return newMenuButton(menu);
}

void StepForm::showFieldsOfGoal()
{
    const Goal goal = m_goals.value(m_goal->currentIndex());
    const bool chooses = goal.task == Goal::Task::Choose;
    m_form->setRowVisible(m_choices, chooses);
    m_form->setRowVisible(m_number, chooses || goal.task == Goal::Task::Number);
    m_form->setRowVisible(m_line, goal.task == Goal::Task::WriteLine);
    m_number->setPlaceholderText(
        chooses ? phrase("Editor", "The number of the right choice, from 1").toString()
                : QString());
    static_cast<QuietLab&>(lab()).setShowsSpeeds(goal.runsScene());
}

void StepForm::offerChoices(Goal goal, const QString& topic)
{
    goal.number = {}; // That has a field of its own.
    auto offered = usualGoals(lab().pairKind());
    if (std::ranges::count(offered, goal, &std::pair<Goal, Text>::first) == 0) {
        offered.append({goal, verbatim(goalWords(goal))});
    }
    m_goal->clear();
    m_goals.clear();
    for (const auto& [each, title] : std::as_const(offered)) {
        m_goals.append(each);
        m_goal->addItem(title.toString());
    }
    m_goal->setCurrentIndex(static_cast<int>(m_goals.indexOf(goal)));

    m_topic->clear();
    for (const Topic* each : lab().topics()) {
        m_topic->addItem(each->title.toString(), each->id);
    }
    m_topic->setCurrentIndex(std::max(0, m_topic->findData(topic)));
    showFieldsOfGoal();
}

} // namespace hitbox
