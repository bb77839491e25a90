#pragma once

#include "core/projects/project.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace hitbox {

class CodeEditor;

/// An editor for each file of a project, with tabs if there are several.
class ProjectEditor : public QWidget {
    Q_OBJECT

public:
    explicit ProjectEditor(QWidget* parent = nullptr);

    /// With the edits so far.
    Project project() const;
    /// Another document: Undo cannot lead back to the one before it.
    void load(const Project& project);
    /// A new state of the same document. Where the files stay the same, it can be undone.
    void edit(const Project& project);
    void setDialect(Dialect dialect);

    CodeEditor& current() const;
    SourceLine cursorLine() const;
    /// Turns to that file. A line of 0 only takes the mark away.
    void mark(const SourceLine& place, const QHash<QString, QList<Edit>>& stretches = {});

signals:
    void edited();
    void pasted();
    void refused(const hitbox::Text& reason);
    void mixedIndentationChanged(bool mixed);

private:
    void put(const Project& project, bool isEdit);
    CodeEditor* addEditor();
    CodeEditor& editorAt(int index) const;

    QTabBar* m_tabs;
    QStackedWidget* m_editors;
    Project m_project{{SourceFile()}};
};

} // namespace hitbox
