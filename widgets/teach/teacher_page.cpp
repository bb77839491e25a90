#include "widgets/teach/teacher_page.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "widgets/export/worksheet.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/model/lab.h"
#include "widgets/panel/number_field.h"
#include "widgets/teach/guide.h"
#include "widgets/teach/lesson_editor.h"
#include "widgets/teach/results_view.h"
#include "widgets/workbench/coverage_box.h"
#include "widgets/workbench/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int questionsInThePlan = 5; // Of the teacher's guide.

Coord freshSeed()
{
    return QRandomGenerator::global()->bounded(static_cast<int>(codedSeeds));
}

constexpr std::array<std::optional<TouchRule>, 3> ruleChoices{std::nullopt, TouchRule::Counts,
                                                              TouchRule::DoesNotCount};

QComboBox* newRuleBox()
{
    auto* box = new QComboBox;
    box->setObjectName(u"classRule"_s);
    for (const Text& title : {phrase("Teacher", "Touching: each question says"),
                              phrase("Teacher", "Touching always counts"),
                              phrase("Teacher", "Touching never counts")}) {
        box->addItem({});
        whenTranslated(box, [box, title, index = box->count() - 1] {
            box->setItemText(index, title.toString());
        });
    }
    whenTranslated(box, [box] {
        box->setAccessibleName(phrase("Teacher", "The class's rule for touching").toString());
        box->setToolTip(
            phrase(
                "Teacher",
                "Lessons, practice and worksheets keep to it. The class code takes it to the learners' computers.")
                .toString());
    });
    return box;
}

} // namespace

TeacherPage::TeacherPage(Preferences& preferences, const Lab& explored, QWidget* parent)
    : Page(parent), m_preferences(preferences), m_explored(explored), m_coverage(newCoverageBox()),
      m_rule(newRuleBox()), m_count(new NumberField), m_code(new QLabel),
      m_newCode(newAction(this, phrase("Teacher", "Other questions"))),
      m_printSet(newAction(this, phrase("Teacher", "&Worksheet of these questions…"))),
      m_printScenes(newAction(this, phrase("Teacher", "Worksheet from m&y scenes…"))),
      m_newLesson(newAction(this, phrase("Teacher", "&Make a lesson…"))),
      m_editLesson(newAction(this, phrase("Teacher", "&Adapt the open lesson…"))),
      m_guide(newAction(this, phrase("Teacher", "Teacher's guide"))), m_results(new ResultsView)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newKit());
    layout->addWidget(newDivider(Qt::Vertical));
    layout->addWidget(m_results, 1);

    const auto kept = readClassCode(preferences.classCode());
    m_set = kept ? *kept
                 : QuestionSet{.seed = freshSeed(),
                               .count = questionsInThePlan,
                               .rule = preferences.classRule()};
    m_count->setRange({1, mostCodedQuestions});
    keepUpToDate(this, QEvent::Show, [this] { setQuestions(m_set); });

    connect(m_coverage, &QComboBox::activated, this, [this](int index) {
        change([index](QuestionSet& set) { set.coverage = allCoverages.at(index); });
    });
    connect(m_rule, &QComboBox::activated, this, [this](int index) {
        m_preferences.setClassRule(ruleChoices.at(index));
        change([index](QuestionSet& set) { set.rule = ruleChoices.at(index); });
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
    connect(m_printSet, &QAction::triggered, this, [this] {
        Worksheet worksheet;
        worksheet.addSet(m_set);
        print(worksheet);
    });
    connect(m_printScenes, &QAction::triggered, this, &TeacherPage::printScenes);
    connect(m_newLesson, &QAction::triggered, this, [this] { editLesson({}); });
    connect(m_editLesson, &QAction::triggered, this, &TeacherPage::openLessonWanted);
    connect(m_guide, &QAction::triggered, this, [this] { showGuide(this); });
    connect(m_count, &NumberField::refused, this, &TeacherPage::refused);
    connect(m_count, &NumberField::settled, this, &TeacherPage::settled);
    connect(m_results, &ResultsView::refused, this, &TeacherPage::refused);
    connect(m_results, &ResultsView::opened, this, &Page::wanted);
    connect(m_results, &ResultsView::saved, this, &TeacherPage::saved);
}

QWidget* TeacherPage::firstInput() const
{
    return m_results->firstInput();
}

QAction* TeacherPage::saveAction() const
{
    return m_results->csvAction();
}

void TeacherPage::addTo(QMenu& menu) const
{
    menu.addActions({m_printSet, m_printScenes, m_newLesson, m_editLesson});
    menu.addSeparator();
    menu.addActions({m_results->openAction(), m_results->csvAction()});
}

QWidget* TeacherPage::newKit()
{
    auto* kit = new QWidget;
    auto* layout = new QVBoxLayout(kit);
    setPadding(layout, {14, 10, 14, 10});
    const auto addButtons = [layout](std::initializer_list<QAction*> actions) {
        for (QAction* action : actions) {
            QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
            button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
            layout->addWidget(button);
        }
    };
    const auto addHeading = [layout](const Text& text) {
        layout->addSpacing(layout->count() > 0 ? Theme::current().unit() : 0);
        layout->addWidget(newHeading(text));
    };

    addHeading(phrase("Practice", "Class code"));
    m_code->setObjectName(u"classCode"_s);
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_code->setAutoFillBackground(true);
    m_code->setBackgroundRole(QPalette::Base);
    Theme::follow(m_code, [this](const Theme& theme) {
        QFont large = theme.font(Face::CodeStrong);
        large.setPixelSize(qRound(theme.px(60))); // To be read from the back of the room.
        m_code->setFont(large);
    });
    layout->addWidget(m_code);
    layout->addWidget(newLabel(phrase(
        "Teacher", "Learners enter it under Learn, Practice. Everyone gets the same questions.")));
    layout->addWidget(m_coverage);
    layout->addWidget(m_rule);
    auto* count = new QHBoxLayout;
    QLabel* countLabel = newLabel(phrase("Teacher", "Number of questions"));
    countLabel->setBuddy(m_count);
    count->addWidget(countLabel, 1);
    count->addWidget(m_count);
    layout->addLayout(count);
    whenTranslated(countLabel, [this] {
        m_count->setAccessibleName(phrase("Teacher", "Number of questions").toString());
    });
    addButtons({m_newCode});
    addHeading(phrase("Teacher", "On paper, with a key"));
    addButtons({m_printSet, m_printScenes});
    addHeading(phrase("Learn", "Lessons"));
    addButtons({m_newLesson, m_editLesson, m_guide});
    layout->addStretch();

    QScrollArea* scroll = newScrollArea(kit);
    keepUpToDate(scroll, QEvent::FontChange,
                 [scroll] { scroll->setFixedWidth(44 * Theme::current().unit()); });
    return scroll;
}

void TeacherPage::change(const std::function<void(QuestionSet&)>& edit)
{
    QuestionSet set = m_set;
    edit(set);
    set.firstEdition = set.firstEdition && set == m_set;
    setQuestions(set);
}

void TeacherPage::setQuestions(const QuestionSet& set)
{
    m_set = set;
    m_coverage->setCurrentIndex(static_cast<int>(set.coverage));
    m_rule->setCurrentIndex(
        static_cast<int>(std::ranges::find(ruleChoices, set.rule) - ruleChoices.begin()));
    m_count->setValue(set.count);
    m_code->setText(classCode(set));
    if (isVisible()) {
        m_preferences.setClassCode(m_code->text());
    }
}

void TeacherPage::printScenes()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, m_printScenes->iconText().remove(u'…'), inDocuments({}),
        symbols("%1 (*.hitbox)", phrase("Files", "Hitbox Lab scene")).toString());
    Worksheet worksheet;
    for (const QString& path : paths) {
        const auto reading = readSceneFile(path);
        if (!reading) {
            emit refused(reading.problem());
            return;
        }
        if (const auto added = worksheet.addScene(reading->scene, m_set.rule); !added) {
            emit refused(aboutFile(path, added.problem()));
            return;
        }
    }
    if (!worksheet.isEmpty()) {
        print(worksheet);
    }
}

void TeacherPage::print(const Worksheet& worksheet)
{
    const QString path =
        askWhereToSave(this, phrase("Teacher", "Save the worksheet"),
                       inDocuments(phrase("Teacher", "worksheet").toString() + u".pdf"_s),
                       symbols("PDF"), u"pdf"_s);
    if (path.isEmpty()) {
        return;
    }
    const QString key = symbols("%1-%2.pdf", path.chopped(4), phrase("Teacher", "key")).toString();
    if (!mayWriteTo(this, key)) {
        return;
    }
    Result<void> written = writeAtomically(path, worksheet.pdf());
    if (written) {
        written = writeAtomically(key, worksheet.keyPdf());
    }
    if (written) {
        emit saved(phrase("Teacher", "Saved as %1, with the key in %2.")
                       .with(QFileInfo(path).fileName(), QFileInfo(key).fileName()));
    } else {
        emit refused(written.problem());
    }
}

void TeacherPage::editLesson(const Lesson& lesson, bool unsaved)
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
