#include "widgets/editor/project_editor.h"

#include "widgets/editor/code_editor.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace hitbox {

ProjectEditor::ProjectEditor(QWidget* parent)
    : QWidget(parent), m_tabs(new QTabBar), m_editors(new QStackedWidget)
{
    m_tabs->setObjectName(u"files"_s);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    stackIn(this, {m_tabs, m_editors}, m_editors);
    m_tabs->hide();
    addEditor();
    connect(m_tabs, &QTabBar::currentChanged, m_editors, &QStackedWidget::setCurrentIndex);
    whenTranslated(m_tabs,
                   [this] { m_tabs->setAccessibleName(phrase("Check", "Files").toString()); });
}

Project ProjectEditor::project() const
{
    Project now = m_project;
    for (int index = 0; index < now.files.size(); ++index) {
        now.files[index].text = editorAt(index).code();
    }
    return now;
}

void ProjectEditor::load(const Project& project)
{
    put(project, false);
}

void ProjectEditor::edit(const Project& project)
{
    put(project, (project.files.size() == 1 && m_project.files.size() == 1) ||
                     std::ranges::equal(project.files, m_project.files, {}, &SourceFile::name,
                                        &SourceFile::name));
}

void ProjectEditor::put(const Project& project, bool isEdit)
{
    {
        // Until there is an editor for each file, nobody may ask for the project.
        const QSignalBlocker quiet(this);
        m_project = project;
        while (m_editors->count() > project.files.size()) {
            delete m_editors->widget(m_editors->count() - 1);
        }
        while (m_editors->count() < project.files.size()) {
            addEditor();
        }
        while (m_tabs->count() > 0 && !isEdit) {
            m_tabs->removeTab(0);
        }
        for (int index = 0; const SourceFile& file : project.files) {
            CodeEditor& editor = editorAt(index++);
            editor.setDialect(file.dialect);
            if (!isEdit) {
                editor.setPlainText(file.text);
                m_tabs->addTab(withoutMnemonics(oneLine(file.name, 30)));
            } else if (editor.code() != file.text) {
                editor.replaceText(file.text);
            }
        }
    }
    m_tabs->setVisible(project.files.size() > 1);
    if (!isEdit) {
        m_tabs->setCurrentIndex(m_tabs->count() - 1); // Where the game starts.
    }
    emit edited();
}

void ProjectEditor::setDialect(Dialect dialect)
{
    if (m_project.files.size() == 1) {
        m_project.files[0].dialect = dialect;
        current().setDialect(dialect);
    }
}

CodeEditor& ProjectEditor::current() const
{
    return editorAt(m_editors->currentIndex());
}

SourceLine ProjectEditor::cursorLine() const
{
    return {m_project.files.value(m_editors->currentIndex()).name,
            current().textCursor().blockNumber() + 1};
}

void ProjectEditor::mark(const SourceLine& place, const QHash<QString, QList<Edit>>& stretches)
{
    for (int index = 0; index < m_project.files.size(); ++index) {
        const bool isThere = place.line > 0 && m_project.files[index].name == place.file;
        editorAt(index).markLine(isThere ? place.line : 0,
                                 stretches.value(m_project.files[index].name));
        if (isThere) {
            m_tabs->setCurrentIndex(index);
        }
    }
}

CodeEditor* ProjectEditor::addEditor()
{
    constexpr int longerThanTyping = 30;
    auto* editor = new CodeEditor;
    m_editors->addWidget(editor);
    whenTranslated(editor, [editor] {
        editor->setPlaceholderText(
            editor->isReadOnly() ? QString()
                                 : phrase("Check", "Paste or type your code here.").toString());
        editor->setAccessibleName(phrase("Reading", "Your code").toString());
    });
    connect(editor, &CodeEditor::mixedIndentationChanged, this,
            &ProjectEditor::mixedIndentationChanged);
    connect(editor, &CodeEditor::textChanged, this, &ProjectEditor::edited);
    connect(editor, &CodeEditor::pasted, this, [this](qsizetype length) {
        if (length > longerThanTyping) {
            emit pasted();
        }
    });
    connect(editor, &CodeEditor::refused, this, &ProjectEditor::refused);
    return editor;
}

CodeEditor& ProjectEditor::editorAt(int index) const
{
    return *static_cast<CodeEditor*>(m_editors->widget(index));
}

} // namespace hitbox
