#include "widgets/check/step_writer.h"

#include "core/projects/project_saving.h"
#include "widgets/check/writing_lab.h"
#include "widgets/editor/code_editor.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/card_column.h"
#include "widgets/panel/verdict_card.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr std::array courseKinds{PairKind::Circles, PairKind::Rectangles,
                                 PairKind::RectangleAndPoint};
constexpr int longestAnswer = 200;

} // namespace

StepWriter::StepWriter(Preferences& preferences, QWidget* parent)
    : Workbench(std::type_identity<WritingLab>(), startingScene(PairKind::Circles), preferences,
                parent),
      m_preferences(preferences), m_lab(static_cast<WritingLab*>(&lab())), m_kind(new QComboBox),
      m_dialect(new QComboBox), m_code(new CodeEditor), m_question(newHeading({})),
      m_lead(new QLabel), m_field(new QLineEdit), m_feedback(newLabel({})),
      m_try(newAction(this, phrase("Write", "Try this line"))),
      m_anyway(newAction(this, phrase("Write", "Keep it anyway"))),
      m_show(newAction(this, phrase("Write", "Show me"))),
      m_back(newAction(this, phrase("Write", "A step back"))),
      m_play(newAction(this, phrase("Write", "Play Dodge with my function"))),
      m_save(new QAction(this))
{
    QWidget* split = newSplit(newWritingSide(), newPictureSide(), 50);
    stackIn(this, {split}, split);

    const auto typed = [this] {
        return m_answers + QStringList{m_field->text().trimmed().remove(u';')};
    };
    connect(m_field, &QLineEdit::returnPressed, m_try, &QAction::trigger);
    connect(m_field, &QLineEdit::textEdited, m_anyway, [this] { m_anyway->setEnabled(false); });
    connect(m_try, &QAction::triggered, this, [this, typed] { tryOut(typed(), false); });
    connect(m_anyway, &QAction::triggered, this, [this, typed] { tryOut(typed(), true); });
    connect(m_show, &QAction::triggered, this, [this] {
        m_field->setText(m_course.modelOf(m_answers.size(), dialect()));
        m_field->setFocus();
    });
    connect(m_back, &QAction::triggered, this, [this] {
        const QString last = m_answers.takeLast();
        m_remark = {};
        tryOut(m_answers, true);
        m_field->setText(last);
    });
    connect(m_save, &QAction::triggered, this, [this] {
        const QString suffix = dialect() == Dialect::Python ? u"py"_s : u"js"_s;
        const QString path =
            askWhereToSave(this, phrase("Check", "Save the code"),
                           inDocuments(phrase("Variable", "game").toString() + u'.' + suffix),
                           nameOf(dialect()), suffix);
        if (path.isEmpty()) {
            return;
        }
        const SourceFile function{m_course.sourceWith(m_answers, dialect()), dialect()};
        if (const auto saved = saveAsFile({{function}}, path); !saved) {
            tell(this, phrase("Write", "The function was not saved."), saved.problem());
        }
    });
    connect(m_play, &QAction::triggered, this, [this] { emit playAsked(m_course.game(), m_test); });
    for (const QComboBox* box : {m_kind, m_dialect}) {
        connect(box, &QComboBox::activated, this, &StepWriter::begin);
    }
    // The names in the code are in the language, so each language has its own answers.
    whenTranslated(this, [this] { begin(); });
}

QWidget* StepWriter::firstInput() const
{
    return m_field->isVisible() ? static_cast<QWidget*>(m_field) : m_kind;
}

QWidget* StepWriter::newWritingSide()
{
    for (const Text& title : {phrase("Write", "Two circles"), phrase("Write", "Two rectangles"),
                              phrase("Write", "The mouse on a button")}) {
        m_kind->addItem({});
        whenTranslated(m_kind, [this, title, index = m_kind->count() - 1] {
            m_kind->setItemText(index, title.toString());
        });
    }
    m_kind->setObjectName(u"course"_s);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_dialect->addItems({u"JavaScript"_s, u"Python"_s}); // In the order of Dialect.
    m_dialect->setCurrentIndex(m_preferences.dialect() == Dialect::Python ? 1 : 0);
    m_code->setReadOnly(true);
    m_field->setMaxLength(longestAnswer);
    m_question->setObjectName(u"question"_s);
    m_feedback->setObjectName(u"feedback"_s);
    m_lead->setTextFormat(Qt::PlainText);
    Theme::follow(m_field, [this](const Theme& theme) {
        m_lead->setFont(theme.font(Face::Code));
        m_field->setFont(theme.font(Face::Code));
    });

    auto* choices = new QHBoxLayout;
    choices->addWidget(m_kind);
    choices->addWidget(m_dialect);
    choices->addStretch();
    auto* line = new QHBoxLayout;
    line->addWidget(m_lead);
    line->addWidget(m_field, 1);
    auto* top = new QWidget;
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newPrimaryButton(m_try, top));
    buttons->addWidget(newPrimaryButton(m_play, top));
    for (QAction* action : {m_anyway, m_show, m_back}) {
        buttons->addWidget(newOfferedButton(action, top));
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(top);
    setPadding(column, {12, 8, 12, 8}, 8);
    column->addLayout(choices);
    column->addWidget(m_question);
    column->addLayout(line);
    column->addLayout(buttons);
    column->addWidget(m_feedback);
    return newStack({top, newDivider(Qt::Horizontal), m_code}, m_code);
}

QWidget* StepWriter::newPictureSide()
{
    auto* answer = new CardBoard(*m_lab, [this](const Theme& theme, int width) {
        CardColumn column(theme, width);
        Verdict shapes = m_lab->explanation().verdict.value_or(Verdict());
        shapes.method = phrase("Check", "The shapes");
        column.add(comparisonCard(
            shapes, {.collides = m_lab->saysYes(), .method = phrase("Check", "Your code says")},
            theme, column.width()));
        return column.cards;
    });
    answer->setObjectName(u"rows"_s);
    return newStack({&canvas(), answer}, &canvas());
}

Dialect StepWriter::dialect() const
{
    return static_cast<Dialect>(m_dialect->currentIndex());
}

QString StepWriter::workKey() const
{
    return u"steps-%1-%2-%3"_s.arg(m_kind->currentIndex())
        .arg(m_dialect->currentIndex())
        .arg(static_cast<int>(installedLanguage()));
}

void StepWriter::begin()
{
    m_course = WritingCourse(courseKinds.at(static_cast<std::size_t>(m_kind->currentIndex())));
    m_answers.clear();
    m_lab->setTest({});
    m_lab->document().startOver(startingScene(m_course.kind()));
    m_field->clear();
    m_remark = phrase(
        "Write",
        "Each line that you write narrows down the shaded area, until only the real collisions are left.");
    const QStringList kept = m_preferences.work()
                                 .progress(workKey())
                                 .split(u'\n', Qt::SkipEmptyParts)
                                 .mid(0, m_course.steps().size());
    m_lab->setTest(m_test = {});
    refresh();
    if (!kept.isEmpty()) {
        m_answers = kept;
        tryOut(kept, true);
    }
}

void StepWriter::tryOut(const QStringList& answers, bool takeAnyway)
{
    if (answers.isEmpty() || answers.last().isEmpty()) {
        m_job.cancel();
        take(m_answers, answers.isEmpty() ? WrittenTest() : m_test);
        return;
    }
    const auto work = [course = m_course, answers, dialect = dialect()] {
        static const std::atomic_bool never = false; // Nothing is run, so it cannot take long.
        return course.tryOut(answers, dialect, never);
    };
    m_job.run(work, [this, answers, takeAnyway](const Result<WritingCourse::Outcome>& outcome) {
        const bool isNew = answers.size() > m_answers.size();
        if (outcome && (outcome->isRight || takeAnyway)) {
            if (isNew) {
                m_remark =
                    outcome->isRight
                        ? phrase("Write",
                                 "That line is right. See how the shaded area has changed.")
                        : phrase("Write", "It is kept. You may feel what it does when you play.");
                m_field->clear();
            }
            m_firstWrongStep = outcome->firstWrongStep;
            take(answers, outcome->test);
            if (isNew) {
                firstInput()->setFocus();
            }
        } else {
            m_remark =
                outcome
                    ? phrase(
                          "Write",
                          "That is not it yet. The shaded area is what your function would now accept. Drag the shape to see where it goes wrong.")
                    : outcome.problem();
            m_lab->setTest(outcome ? outcome->test : m_test);
            refresh();
            m_anyway->setEnabled(static_cast<bool>(outcome));
        }
        announce(*this, m_feedback->text());
    });
}

void StepWriter::take(const QStringList& answers, const WrittenTest& test)
{
    m_answers = answers;
    m_lab->setTest(m_test = test);
    m_preferences.work().setProgress(workKey(), m_answers.join(u'\n'));
    if (m_answers.size() == m_course.steps().size()) {
        m_preferences.work().setProgress(writtenFunctionKey,
                                         m_course.sourceWith(m_answers, dialect()));
    }
    refresh();
}

void StepWriter::refresh()
{
    const qsizetype step = m_answers.size();
    const bool isDone = step == m_course.steps().size();
    const Text finished =
        m_firstWrongStep > 0
            ? phrase(
                  "Write",
                  "Your function is complete, but the line of step %1 is still wrong. Play with it, or go back and mend it.")
                  .with(m_firstWrongStep)
            : phrase("Write", "Your function is finished. Copy it into your game, or try it here.");
    const Text asked =
        isDone ? finished
               : phrase("Write", "Step %1 of %2: %3")
                     .with(step + 1, m_course.steps().size(), m_course.steps()[step].question);
    m_question->setText(asked.toString());
    m_feedback->setText(m_remark.toString());
    m_lead->setText(isDone ? QString() : m_course.leadOf(step, dialect()).trimmed());
    m_field->setAccessibleName(m_question->text());
    m_field->setVisible(!isDone);
    m_kind->setAccessibleName(phrase("Write", "What to test").toString());
    m_dialect->setAccessibleName(phrase("CodeBar", "Programming language").toString());
    m_code->setAccessibleName(phrase("Reading", "Your code").toString());
    m_code->setDialect(dialect());
    m_code->setPlainText(m_course.sourceWith(m_answers, dialect()));
    m_try->setEnabled(!isDone);
    m_show->setEnabled(!isDone);
    m_anyway->setEnabled(false);
    m_back->setEnabled(step > 0);
    m_play->setEnabled(isDone);
    m_lab->focusStep(isDone ? noStep : m_course.steps()[step].row);
}

} // namespace hitbox
