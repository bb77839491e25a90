#include "widgets/teach/prepare_page.h"

#include "core/learning/class_code.h"
#include "core/learning/lesson_file.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/lab.h"
#include "widgets/panel/number_field.h"
#include "widgets/teach/assignment_form.h"
#include "widgets/teach/guide.h"
#include "widgets/teach/lesson_editor.h"
#include "widgets/teach/worksheet_form.h"
#include "widgets/workbench/course_form.h"
#include "widgets/workbench/coverage_box.h"
#include "widgets/workbench/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int questionsInThePlan = 5; // Of the teacher's guide.

Coord freshSeed()
{
    return QRandomGenerator::global()->bounded(static_cast<int>(codedSeeds));
}

} // namespace

PreparePage::PreparePage(ClassDocument& document, Preferences& preferences, const Lab& explored,
                         QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_explored(explored),
      m_coverage(newCoverageBox()), m_count(new NumberField), m_code(new QLabel),
      m_worksheet(new WorksheetForm(document)),
      m_newCode(newAction(this, phrase("Teacher", "Other questions"))),
      m_newLesson(newAction(this, phrase("Teacher", "Make a &lesson…"))),
      m_adapt(newMenu(this, phrase("Teacher", "&Adapt a lesson"))),
      m_guide(newAction(this, phrase("Teacher", "Teacher's guide")))
{
    auto* layout = new QHBoxLayout(this);
    setPadding(layout, {}, 0);
    layout->addWidget(newKit());
    layout->addWidget(newDivider(Qt::Vertical));
    layout->addWidget(newForms(document), 1);

    const auto kept = readClassCode(preferences.classCode());
    m_set = kept ? *kept
                 : QuestionSet{.seed = freshSeed(),
                               .count = questionsInThePlan,
                               .course = preferences.course()};
    m_count->setObjectName(u"count"_s);
    m_count->setRange({1, mostCodedQuestions});
    const auto followCourse = [this] {
        change([this](QuestionSet& set) { set.course = m_preferences.course(); });
    };
    keepUpToDate(this, QEvent::Show, followCourse);
    connect(&preferences, &Preferences::courseChanged, this, followCourse);

    connect(m_coverage, &QComboBox::activated, this, [this](int index) {
        change([index](QuestionSet& set) { set.coverage = allCoverages.at(index); });
    });
    connect(m_count, &NumberField::entered, this, [this](Coord count) {
        change([count](QuestionSet& set) { set.count = static_cast<int>(count); });
    });
    // At once, since a teacher copies the code to the board without leaving the field.
    connect(m_count, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (const auto count = readWholeNumber(typed, {1, mostCodedQuestions})) {
            change([&](QuestionSet& set) { set.count = static_cast<int>(*count); });
        }
    });
    connect(m_newCode, &QAction::triggered, this,
            [this] { change([](QuestionSet& set) { set.seed = freshSeed(); }); });
    connect(m_newLesson, &QAction::triggered, this, [this] { editLesson({}); });
    connect(m_adapt, &QMenu::aboutToShow, this, &PreparePage::fillAdaptMenu);
    connect(m_guide, &QAction::triggered, this, [this] { showGuide(this); });
    connect(m_count, &NumberField::refused, this, &PreparePage::refused);
    connect(m_count, &NumberField::settled, this, &PreparePage::settled);
}

QWidget* PreparePage::firstInput() const
{
    return m_coverage;
}

void PreparePage::addTo(QMenu& menu) const
{
    menu.addActions({m_newLesson, m_adapt->menuAction()});
}

QWidget* PreparePage::newKit()
{
    auto* kit = new QWidget;
    auto* layout = new QVBoxLayout(kit);
    setPadding(layout, {14, 8, 14, 10}, 5);
    layout->addWidget(newHeading(phrase("Practice", "Class code")));
    m_code->setObjectName(u"classCode"_s);
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    Theme::follow(m_code, [this](const Theme& theme) {
        QFont large = theme.font(Face::CodeStrong);
        large.setPixelSize(qRound(theme.px(46))); // To be read from the back of the room.
        m_code->setFont(large);
    });
    layout->addWidget(onSurface(m_code));
    QLabel* purpose = newLabelIn(Face::Small);
    layout->addWidget(purpose);
    auto* count = new QHBoxLayout;
    QLabel* countLabel = newLabel(phrase("Teacher", "Number of questions"));
    countLabel->setBuddy(m_count);
    count->addWidget(countLabel, 1);
    count->addWidget(m_count);
    whenTranslated(countLabel, [this, purpose] {
        m_count->setAccessibleName(phrase("Teacher", "Number of questions").toString());
        purpose->setText(
            phrase(
                "Teacher",
                "Learners enter it under Learn, Practice. It gives them these questions and your course.")
                .toString());
    });
    layout->addWidget(m_coverage);
    layout->addLayout(count);
    const auto addButtons = [layout](std::initializer_list<QToolButton*> buttons) {
        for (QToolButton* button : buttons) {
            button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
            layout->addWidget(button);
        }
    };
    addButtons({newButton(m_newCode, Qt::ToolButtonTextOnly)});
    layout->addWidget(newHeading(phrase("Course", "My course")));
    layout->addWidget(newCourseForm(m_preferences));
    layout->addStretch();

    QScrollArea* scroll = newScrollArea(kit);
    keepUpToDate(scroll, QEvent::FontChange,
                 [scroll] { scroll->setFixedWidth(45 * Theme::current().unit()); });
    return scroll;
}

QWidget* PreparePage::newForms(ClassDocument& document)
{
    auto* assignment = new AssignmentForm(document);
    auto* lessons = new QWidget;
    auto* column = new QVBoxLayout(onSurface(lessons));
    setPadding(column, {14, 10, 14, 10}, 10);
    for (
        const auto& [words, button] :
        {std::pair{phrase("Teacher", "Two plans of 50 minutes, and the mistakes to expect."),
                   newButton(m_guide, Qt::ToolButtonTextOnly)},
         {phrase(
              "Teacher",
              "A lesson of your own is one file, which learners drop on the lab. Its steps can ask for a drag, a number, a choice or a line of code, or run a moving scene."),
          newButton(m_newLesson, Qt::ToolButtonTextOnly)},
         {phrase("Teacher", "Or start from a lesson that is there already."),
          newMenuButton(m_adapt)}}) {
        column->addWidget(newLabel(words));
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    column->addStretch();

    auto* tabs = new QTabBar;
    tabs->setExpanding(false);
    auto* forms = new QStackedWidget;
    for (const auto& [title, form] :
         {std::pair<Text, QWidget*>{phrase("Assignment", "Assignment"), newScrollArea(assignment)},
          {phrase("Teacher", "Worksheet"), m_worksheet},
          {phrase("Learn", "Lessons"), lessons}}) {
        addTranslatedTab(*tabs, title);
        forms->addWidget(form);
    }
    connect(tabs, &QTabBar::currentChanged, forms, &QStackedWidget::setCurrentIndex);
    connect(assignment, &AssignmentForm::succeeded, this, &PreparePage::succeeded);
    connect(assignment, &AssignmentForm::refused, this, &PreparePage::refused);
    connect(m_worksheet, &WorksheetForm::succeeded, this, &PreparePage::succeeded);
    connect(m_worksheet, &WorksheetForm::refused, this, &PreparePage::refused);
    return newStack({tabs, newDivider(Qt::Horizontal), forms}, forms);
}

void PreparePage::fillAdaptMenu()
{
    m_adapt->clear();
    for (const Lesson& lesson : builtInLessons()) {
        m_adapt->addAction(lesson.title.text().toString(), this,
                           [this, lesson] { editLesson(lesson); });
    }
    m_adapt->addAction(phrase("Editor", "From a file…").toString(), this, [this] {
        const Text kind = phrase("Lesson", "Hitbox Lab lesson");
        const QString path = QFileDialog::getOpenFileName(
            this, kind.toString(), inDocuments({}),
            symbols("%1 (*.%2 *.txt)", kind, QString(lessonSuffix)).toString());
        if (const auto lesson = readLessonFile(path)) {
            editLesson(*lesson);
        } else if (!path.isEmpty()) {
            emit refused(lesson.problem());
        }
    });
}

void PreparePage::change(const std::function<void(QuestionSet&)>& edit)
{
    QuestionSet set = m_set;
    edit(set);
    set.firstEdition = set.firstEdition && set == m_set;
    setQuestions(set);
}

void PreparePage::setQuestions(const QuestionSet& set)
{
    m_set = set;
    m_coverage->setCurrentIndex(static_cast<int>(set.coverage));
    m_count->setValue(set.count);
    m_code->setText(classCode(set));
    m_worksheet->setQuestions(set);
    if (isVisible()) {
        m_preferences.setClassCode(m_code->text());
    }
}

void PreparePage::editLesson(const Lesson& lesson, bool unsaved)
{
    LessonEditor editor(lesson, m_explored.scene(), m_preferences, this);
    if (unsaved) {
        editor.markUnsaved();
    }
    if (editor.exec() == QDialog::Accepted) {
        emit lessonSaved(editor.savedPath());
    }
}

} // namespace hitbox
