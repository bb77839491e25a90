#include "widgets/check/code_pane.h"

#include "core/checking/exercises.h"
#include "core/files/text_file.h"
#include "core/projects/project_draft.h"
#include "core/projects/tokens.h"
#include "widgets/check/code_editor.h"
#include "widgets/check/project_editor.h"
#include "widgets/check/project_saving.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/workbench/dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

CodePane::CodePane(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences),
      m_editor(new ProjectEditor(ProjectEditor::Access::Edit)), m_dialect(new QComboBox),
      m_check(newAction(this, phrase("Check", "&Check"), {Qt::Key_F5})),
      m_openMenu(newMenu(this, phrase("Check", "&Open code"))),
      m_save(newAction(this, phrase("Check", "S&ave code")))
{
    m_dialect->addItems({u"JavaScript"_s, u"Python"_s}); // In the order of Dialect.
    m_dialect->setFocusPolicy(Qt::TabFocus);
    QMenu* examples = newMenu(this, phrase("Check", "Faulty examples"));
    for (const Exercise& exercise : exercises()) {
        connect(newAction(examples, exercise.title), &QAction::triggered, this,
                [this, &exercise] { loadExercise(exercise); });
    }
    QAction* repair =
        newAction(this, phrase("Check", "Tabs and spaces are mixed. Use spaces only"));
    QToolButton* repairButton = newButton(repair, Qt::ToolButtonTextOnly);
    repairButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {8, 6, 8, 6}, 4);
    connect(m_check, &QAction::triggered, this, &CodePane::checkWanted);
    row->addWidget(newPrimaryButton(m_check, this));
    row->addWidget(quiet(m_dialect));
    row->addStretch();
    row->addWidget(quiet(newMenuButton(examples)));
    stackIn(this, {bar, newDivider(Qt::Horizontal), m_editor, repairButton}, m_editor);
    repairButton->hide();

    whenTranslated(this, [this] {
        m_dialect->setAccessibleName(phrase("CodeBar", "Programming language").toString());
    });
    connect(newAction(m_openMenu, phrase("Check", "A file, a page or a zip…")), &QAction::triggered,
            this, [this] {
                open(QFileDialog::getOpenFileName(
                    this, m_openMenu->menuAction()->iconText(), {},
                    u"Python, JavaScript (*.py *.js *.html *.zip *.ipynb *.txt)"_s));
            });
    connect(newAction(m_openMenu, phrase("Check", "A folder with a game…")), &QAction::triggered,
            this, [this] {
                open(QFileDialog::getExistingDirectory(this, m_openMenu->menuAction()->iconText()));
            });
    connect(m_save, &QAction::triggered, this, &CodePane::save);
    connect(repair, &QAction::triggered, this, &CodePane::repairIndentation);
    connect(m_editor, &ProjectEditor::mixedIndentationChanged, repairButton, &QWidget::setVisible);
    connect(m_editor, &ProjectEditor::refused, this, &CodePane::refused);
    connect(m_dialect, &QComboBox::activated, this, [this](int index) {
        m_dialectPicked = true;
        showDialect(static_cast<Dialect>(index));
        keep();
    });
    connect(m_editor, &ProjectEditor::pasted, this,
            [this] { showDialect(guessDialect(m_editor->current().code())); });
    connect(m_editor, &ProjectEditor::edited, this, [this] {
        if (const auto declared = declaredDialect(m_editor->current().code());
            declared && !m_dialectPicked) {
            showDialect(*declared);
        }
        keep();
    });
    resume();
}

void CodePane::resume()
{
    const auto nameOfUnsaved = [](const QByteArray& bytes) {
        const ProjectDraft draft = parseProjectDraft(bytes).value_or(ProjectDraft());
        return draft.now == draft.stored ? Text() : verbatim(oneLine(draft.now.joined(), 120));
    };
    const auto isDraft = [](const QByteArray& bytes) {
        return parseProjectDraft(bytes).has_value();
    };
    if (const auto draft = parseProjectDraft(resumeWork(
            QApplication::activeWindow(), m_preferences.work().code(), isDraft, nameOfUnsaved))) {
        m_stored = draft->stored;
        m_editor->setProject(draft->now);
        m_editor->current().document()->clearUndoRedoStacks();
        showDialect(draft->now.dialect());
    } else {
        showDialect(m_preferences.dialect() == Dialect::Python ? Dialect::Python
                                                               : Dialect::JavaScript);
    }
}

void CodePane::keep()
{
    m_preferences.work().code().keepSoon(
        [now = m_editor->project(), stored = m_stored] { return draftOf(now, stored); });
}

void CodePane::setProject(const Project& project)
{
    m_editor->setProject(project);
    showDialect(project.dialect());
    m_editor->current().setFocus();
    emit checkWanted();
}

void CodePane::open(const QString& path)
{
    if (path.isEmpty()) {
        return;
    }
    m_reading.run([path] { return readProject(path); },
                  [this, path](const Result<Project>& project) {
                      if (!project) {
                          emit refused(aboutFile(path, project.problem()));
                      } else if (mayReplace()) {
                          setProject(m_stored = *project);
                      }
                  });
}

bool CodePane::mayReplace()
{
    const Project now = m_editor->project();
    const QString code = now.joined();
    const bool isExample = std::ranges::any_of(
        exercises(), [&](const Exercise& each) { return each.source(now.dialect()) == code; });
    if (code.trimmed().isEmpty() || isExample || now == m_stored) {
        return true;
    }
    const Answer answer = ask(
        this, phrase("Check", "Replace your code?"),
        phrase("Check", "The code that is here now has not been saved in a file."),
        phrase("Check", "Save it first"), phrase("Check", "Replace"), phrase("Dialog", "Cancel"));
    if (answer == Answer::Accept) {
        save();
    }
    return answer == Answer::Destroy || m_editor->project() == m_stored;
}

/// It is left unchecked, so that the learner can look for the mistake first.
void CodePane::loadExercise(const Exercise& exercise)
{
    if (mayReplace()) {
        const Dialect dialect = m_editor->project().dialect();
        m_editor->setProject({{{exercise.source(dialect), dialect}}});
        showDialect(dialect);
        m_editor->current().setFocus();
        emit replaced();
    }
}

void CodePane::repairIndentation()
{
    Project project = m_editor->project();
    for (SourceFile& file : project.files) {
        file.text = mixesTabsAndSpaces(file.text) ? withSpacesForTabs(file.text) : file.text;
    }
    setProject(project);
}

void CodePane::showDialect(Dialect dialect)
{
    m_editor->setDialect(dialect);
    const Project project = m_editor->project();
    m_dialect->setCurrentIndex(static_cast<int>(project.dialect()));
    m_dialect->setEnabled(project.files.size() == 1);
}

void CodePane::save()
{
    const auto stored = saveProject(this, m_editor->project(), m_stored);
    if (!stored) {
        emit refused(stored.problem());
    } else if (const std::optional<Project>& project = *stored) {
        m_editor->setProject(m_stored = *project);
        emit saved(phrase("Check", "The code is saved."));
    }
}

} // namespace hitbox
