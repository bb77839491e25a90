#include "widgets/editor/code_pane.h"

#include "core/checking/exercises.h"
#include "core/projects/file_names.h"
#include "core/projects/project_draft.h"
#include "core/projects/tokens.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/code_files.h"
#include "widgets/editor/project_editor.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/workbench/dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

CodePane::CodePane(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_editor(new ProjectEditor()),
      m_files(new CodeFiles(*m_editor)), m_name(new QLabel),
      m_unsaved(newLabel(phrase("Check", "● not saved"))), m_dialect(new QComboBox),
      m_check(newAction(this, phrase("Check", "&Check"), {Qt::Key_F5})),
      m_openMenu(newMenu(this, phrase("Check", "&Open code"))),
      m_save(newAction(this, phrase("Check", "S&ave code"))),
      m_saveAs(newAction(this, phrase("Check", "Save code as…")))
{
    m_dialect->addItems({u"JavaScript"_s, u"Python"_s}); // In the order of Dialect.
    m_dialect->setFocusPolicy(Qt::TabFocus);
    QMenu* examples = newMenu(this, phrase("Check", "Faulty examples"));
    for (const Exercise& exercise : exercises()) {
        connect(newAction(examples, exercise.title), &QAction::triggered, this,
                [this, &exercise] { startWith(exercise.source(m_editor->project().dialect())); });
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
    stackIn(this, {bar, newDivider(Qt::Horizontal), newFileBar(), m_editor, repairButton},
            m_editor);
    repairButton->hide();

    whenTranslated(this, [this] {
        m_dialect->setAccessibleName(phrase("CodeBar", "Programming language").toString());
    });
    connect(newAction(m_openMenu, phrase("Check", "A file, a page or a zip…")), &QAction::triggered,
            this, [this] {
                m_files->open(QFileDialog::getOpenFileName(
                    this, m_openMenu->menuAction()->iconText(), {},
                    u"Python, JavaScript (*.py *.pyw *.pyxapp *.js *.html *.zip *.ipynb *.txt)"_s));
            });
    connect(newAction(m_openMenu, phrase("Check", "A folder with a game…")), &QAction::triggered,
            this, [this] {
                m_files->open(
                    QFileDialog::getExistingDirectory(this, m_openMenu->menuAction()->iconText()));
            });
    connect(newAction(m_openMenu, phrase("Check", "An empty page")), &QAction::triggered, this,
            [this] { startWith({}); });
    connect(m_save, &QAction::triggered, m_files, &CodeFiles::save);
    connect(m_saveAs, &QAction::triggered, m_files, &CodeFiles::saveAs);
    connect(m_files, &CodeFiles::refused, this, &CodePane::refused);
    connect(m_files, &CodeFiles::stateChanged, this, [this] {
        showFileState();
        keep();
    });
    connect(m_files, &CodeFiles::opened, this, [this] {
        showDialect(m_editor->project().dialect());
        m_editor->current().setFocus();
        emit replaced();
        emit checkWanted();
    });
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
    });
    resume();
    whenTranslated(this, [this] { showFileState(); });
}

QWidget* CodePane::newFileBar()
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {12, 2, 8, 2}, 8);
    m_name->setObjectName(u"fileName"_s);
    m_name->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    m_name->setFont(bold);
    m_unsaved->setObjectName(u"unsaved"_s);
    m_unsaved->setWordWrap(false);
    row->addWidget(m_name);
    row->addWidget(m_unsaved);
    row->addStretch();
    row->addWidget(quiet(newButton(m_save, Qt::ToolButtonTextOnly)));
    return bar;
}

void CodePane::showFileState()
{
    constexpr qsizetype longestName = 28;
    const QString origin = m_files->stored().origin;
    m_name->setText(m_files->name().isEmpty() ? phrase("Check", "New code").toString()
                                              : oneLine(m_files->name(), longestName));
    m_name->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(origin)));
    m_unsaved->setVisible(m_files->isModified());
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
        m_files->resume(draft->now, draft->stored);
        showDialect(draft->now.dialect());
    } else {
        showDialect(m_preferences.dialect() == Dialect::Python ? Dialect::Python
                                                               : Dialect::JavaScript);
    }
}

void CodePane::keep()
{
    m_preferences.work().code().keepSoon(
        [now = m_editor->project(), stored = m_files->stored()] { return draftOf(now, stored); });
}

void CodePane::setProject(const Project& project)
{
    m_editor->edit(project);
    showDialect(project.dialect());
    m_editor->current().setFocus();
    emit checkWanted();
}

/// It is left unchecked, so that the learner can look for the mistake first.
void CodePane::startWith(const QString& code)
{
    const Dialect dialect = m_editor->project().dialect();
    if (m_files->startWith({{{code, dialect}}})) {
        showDialect(dialect);
        m_editor->current().setFocus();
        emit replaced();
    }
}

void CodePane::startWithGame(const Project& game)
{
    if (m_files->startWith(game)) {
        showDialect(game.dialect());
        emit replaced();
        emit checkWanted();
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
    // A file's ending settles its language.
    const bool isSettled = isCodeName(m_editor->project().files.first().name);
    if (!isSettled) {
        m_editor->setDialect(dialect);
    }
    const Project project = m_editor->project();
    m_dialect->setCurrentIndex(static_cast<int>(project.dialect()));
    m_dialect->setEnabled(!isSettled);
}

} // namespace hitbox
