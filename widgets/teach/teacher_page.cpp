#include "widgets/teach/teacher_page.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "widgets/explore/dialogs.h"
#include "widgets/export/worksheet.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/model/lab.h"
#include "widgets/panel/number_field.h"
#include "widgets/teach/coverage_box.h"
#include "widgets/teach/guide.h"
#include "widgets/teach/lesson_editor.h"
#include "widgets/teach/results_view.h"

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

Coord freshSeed()
{
    return QRandomGenerator::global()->bounded(static_cast<int>(codedSeeds));
}

} // namespace

TeacherPage::TeacherPage(Preferences& preferences, const Lab& explored,
                         std::function<Lesson()> currentLesson, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_explored(explored),
      m_coverage(newCoverageBox()), m_count(new NumberField), m_code(new QLabel),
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
    m_set = kept ? *kept : QuestionSet{freshSeed(), 5}; // As in the guide's plan.
    m_count->setRange({1, mostCodedQuestions});
    keepUpToDate(this, QEvent::Show, [this] { setQuestions(m_set); });

    connect(m_coverage, &QComboBox::activated, this,
            [this](int index) { setQuestions({m_set.seed, m_set.count, allCoverages.at(index)}); });
    connect(m_count, &NumberField::entered, this, [this](Coord count) {
        setQuestions({m_set.seed, static_cast<int>(count), m_set.coverage});
    });
    // At once, since a teacher copies the code to the board without leaving the field.
    connect(m_count, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (const auto count = readWholeNumber(typed, {1, mostCodedQuestions})) {
            setQuestions({m_set.seed, static_cast<int>(*count), m_set.coverage});
        }
    });
    connect(m_newCode, &QAction::triggered, this,
            [this] { setQuestions({freshSeed(), m_set.count, m_set.coverage}); });
    connect(m_printSet, &QAction::triggered, this, [this] {
        Worksheet worksheet;
        worksheet.addSet(m_set);
        print(worksheet);
    });
    connect(m_printScenes, &QAction::triggered, this, &TeacherPage::printScenes);
    connect(m_newLesson, &QAction::triggered, this, [this] { editLesson({}); });
    connect(m_editLesson, &QAction::triggered, this,
            [this, lesson = std::move(currentLesson)] { editLesson(lesson()); });
    connect(m_guide, &QAction::triggered, this, [this] { showGuide(this); });
    connect(m_count, &NumberField::refused, this, &TeacherPage::refused);
    connect(m_count, &NumberField::settled, this, &TeacherPage::settled);
    connect(m_results, &ResultsView::refused, this, &TeacherPage::refused);
    connect(m_results, &ResultsView::saved, this, &TeacherPage::saved);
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
    layout->setContentsMargins(14, 10, 14, 10);
    const auto addButtons = [layout](std::initializer_list<QAction*> actions) {
        for (QAction* action : actions) {
            QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
            button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
            layout->addWidget(button);
        }
    };
    const auto addHeading = [layout](const Text& text) {
        layout->addSpacing(layout->count() > 0 ? 12 : 0);
        layout->addWidget(newHeading(text));
    };

    addHeading(phrase("Practice", "Class code"));
    m_code->setObjectName(u"classCode"_s);
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont large = Theme::of(*this).font(Face::Code);
    large.setPixelSize(56); // To be read from the back of the room.
    large.setBold(true);
    m_code->setFont(large);
    layout->addWidget(m_code);
    layout->addWidget(newLabel(phrase(
        "Teacher", "Learners enter it under Learn, Practice. Everyone gets the same questions.")));
    layout->addWidget(m_coverage);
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
                 [scroll] { scroll->setFixedWidth(38 * Theme::of(*scroll).unit()); });
    return scroll;
}

void TeacherPage::setQuestions(const QuestionSet& set)
{
    m_set = set;
    m_coverage->setCurrentIndex(static_cast<int>(set.coverage));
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
        const Text unfit = reading ? worksheet.addScene(reading->scene) : Text();
        if (!reading || !unfit.isEmpty()) {
            emit refused(reading ? aboutFile(path, unfit) : reading.problem());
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
    Text problem = writeAtomically(path, worksheet.pdf());
    problem = problem.isEmpty() ? writeAtomically(key, worksheet.keyPdf()) : problem;
    if (problem.isEmpty()) {
        emit saved(phrase("Teacher", "Saved as %1, with the key in %2.")
                       .with(QFileInfo(path).fileName(), QFileInfo(key).fileName()));
    } else {
        emit refused(problem);
    }
}

void TeacherPage::editLesson(const Lesson& lesson)
{
    LessonEditor editor(lesson, m_explored.scene(), m_preferences, this);
    if (editor.exec() == QDialog::Accepted) {
        emit lessonSaved(editor.savedPath());
    }
}

} // namespace hitbox
