#include "widgets/teach/lesson_editor.h"

#include "core/files/text_file.h"
#include "core/learning/lesson_draft.h"
#include "core/learning/lesson_file.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/teach/step_form.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

LessonEditor::LessonEditor(const Lesson& lesson, const Scene& explored, Preferences& preferences,
                           QWidget* parent)
    : QDialog(parent), m_copy(preferences.work().lesson()), m_lesson(lesson),
      m_title(new QLineEdit(lesson.title.text().toString())), m_steps(new QListWidget),
      m_form(new StepForm(explored, preferences)), m_notice(new Notice(&m_form->canvas()))
{
    setWindowTitle(phrase("Lesson", "Hitbox Lab lesson").toString());
    if (m_lesson.steps.isEmpty()) {
        m_lesson.steps.append(
            {.scene = explored.count() >= 2 ? explored : startingScene(PairKind::Circles)});
    }
    m_title->setMaxLength(60);
    m_title->setAccessibleName(phrase("Dialog", "Title").toString());
    m_steps->setAccessibleName(phrase("Editor", "Steps").toString());
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(phrase("Editor", "Save and try it…").toString(),
                       QDialogButtonBox::AcceptRole);

    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(newHeading(phrase("Dialog", "Title")));
    left->addWidget(m_title);
    left->addWidget(newHeading(phrase("Editor", "Steps")));
    left->addWidget(m_steps, 1);
    left->addLayout(newStepButtons());
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addLayout(left, 0, 0);
    layout->addWidget(newScrollArea(m_form), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resizeDialog(*this, {1000, 720});

    connect(buttons, &QDialogButtonBox::accepted, this, &LessonEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &LessonEditor::reject);
    connect(m_form, &StepForm::refused, m_notice, &Notice::showProblem);
    connect(&m_copy, &SpareCopy::failed, m_notice, &Notice::showProblem);
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this,
            &LessonEditor::accept);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        collect();
        showStep(row);
    });
    showStep(0);
    collect();
    m_unchanged = m_lesson;
    m_title->setFocus();
    const auto edited = [this] {
        collect();
        listSteps();
        keepDraft();
    };
    connect(m_form, &StepForm::edited, this, edited);
    connect(m_title, &QLineEdit::textEdited, this, edited);
}

void LessonEditor::markUnsaved()
{
    m_unchanged = {};
    keepDraft();
}

void LessonEditor::keepDraft()
{
    m_copy.keepSoon([lesson = m_lesson, changed = m_lesson != m_unchanged] {
        return changed ? draftOf(lesson) : QByteArray();
    });
}

void LessonEditor::done(int result)
{
    m_copy.discard(); // It is saved, or the teacher has said that it need not be.
    QDialog::done(result);
}

void LessonEditor::accept()
{
    collect();
    if (m_lesson.title.isEmpty()) {
        m_notice->showProblem(phrase("Editor", "Give the lesson a title."));
        m_title->setFocus();
        return;
    }
    for (int index = 0; index < m_lesson.stepCount(); ++index) {
        if (const auto result = m_lesson.checkStep(index); !result) {
            showStep(index);
            m_notice->showProblem(
                phrase("Lesson", "Step %1: %2").with(index + 1, result.problem()));
            return;
        }
    }
    const QByteArray text = lessonText(m_lesson);
    if (const auto again = parseLesson(text, {}); !again || text.size() > lessonFileLimit) {
        m_notice->showProblem(again ? phrase("File", "The file is larger than the limit of %1 MB.")
                                          .with(lessonFileLimit >> 20)
                                    : again.problem());
        return;
    }
    const QString name = safeFileName(m_title->text()) + u'.' + lessonSuffix;
    m_path = askWhereToSave(this, phrase("Editor", "Save the lesson"), inDocuments(name),
                            phrase("Lesson", "Hitbox Lab lesson"), lessonSuffix);
    if (m_path.isEmpty()) {
        return;
    }
    if (const auto result = writeAtomically(m_path, text); !result) {
        m_notice->showProblem(result.problem());
    } else {
        QDialog::accept();
    }
}

void LessonEditor::reject()
{
    collect();
    const Answer answer =
        m_lesson == m_unchanged
            ? Answer::Destroy
            : ask(this, phrase("Editor", "Save the changes to your lesson?"),
                  phrase("Files", "If you do not, they are lost."), phrase("Dialog", "Save"),
                  phrase("Dialog", "Do not save"), phrase("Dialog", "Cancel"));
    if (answer == Answer::Accept) {
        accept();
    } else if (answer == Answer::Destroy) {
        QDialog::reject();
    }
}

QLayout* LessonEditor::newStepButtons()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    // Each change gives the step to show afterwards.
    const auto add = [&](const Text& text, const std::function<int()>& change) {
        QAction* action = newAction(this, text);
        QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(action, &QAction::triggered, this, [this, change] {
            collect();
            showStep(change());
            keepDraft();
        });
    };
    add(phrase("Editor", "Add"), [this] {
        if (m_lesson.stepCount() == stepLimit) {
            return m_index;
        }
        m_lesson.steps.insert(m_index + 1, {.scene = m_lesson.steps[m_index].scene});
        m_form->firstInput()->setFocus();
        return m_index + 1;
    });
    add(phrase("Editor", "Remove"), [this] {
        const Wording& task = m_lesson.steps[m_index].task;
        if (m_lesson.stepCount() > 1 &&
            (task.isEmpty() ||
             ask(this, phrase("Editor", "Remove this step?"), task.text(),
                 phrase("Editor", "Remove"), {}, phrase("Dialog", "Cancel")) == Answer::Accept)) {
            m_lesson.steps.removeAt(m_index);
        }
        return std::min(m_index, m_lesson.stepCount() - 1);
    });
    for (const auto& [text, way] :
         {std::pair{phrase("Loop", "Move up"), -1}, {phrase("Loop", "Move down"), 1}}) {
        add(text, [this, by = way] {
            const int to = std::clamp(m_index + by, 0, m_lesson.stepCount() - 1);
            m_lesson.steps.swapItemsAt(m_index, to);
            return to;
        });
    }
    return grid;
}

void LessonEditor::collect()
{
    editedWords(m_lesson.title) = m_title->text().simplified();
    m_lesson.steps[m_index] = m_form->step();
}

void LessonEditor::showStep(int index)
{
    m_index = std::max(0, index);
    const QSignalBlocker notEdited(m_form);
    m_form->setStep(m_lesson.steps[m_index]);
    listSteps();
}

void LessonEditor::listSteps()
{
    const QSignalBlocker notChosen(m_steps);
    while (m_steps->count() > m_lesson.stepCount()) {
        delete m_steps->takeItem(0);
    }
    for (int index = 0; index < m_lesson.stepCount(); ++index) {
        QListWidgetItem* item =
            index < m_steps->count() ? m_steps->item(index) : new QListWidgetItem(m_steps);
        item->setText(symbols("%1. %2", index + 1, m_lesson.steps[index].task.text()).toString());
    }
    m_steps->setCurrentRow(m_index);
    m_notice->hide();
}

} // namespace hitbox
