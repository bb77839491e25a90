#pragma once

#include "core/checking/batch.h"
#include "widgets/model/preferences.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace hitbox {

class CodeEditor;
struct Exercise;

/// The learner's own code, which is kept from one run to the next, and the ways to get some.
class CodePane : public QWidget {
    Q_OBJECT

public:
    explicit CodePane(Preferences& preferences, QWidget* parent = nullptr);
    ~CodePane() override;

    CodeEditor& editor() const { return *m_editor; }
    SourceFile source() const;
    QAction* checkAction() const { return m_check; }
    QAction* openAction() const { return m_open; }

signals:
    void refused(const hitbox::Text& reason);
    /// Other code has come into the editor, and is not being checked yet.
    void replaced();

private:
    void askForFile();
    void loadExercise(const Exercise& exercise);
    void setSource(const SourceFile& source);
    void followEdit(bool pasted);

    Preferences& m_preferences;
    CodeEditor* m_editor;
    QComboBox* m_dialect;
    QAction* m_check;
    QAction* m_open;
    QTimer m_saveDelay;
    /// The learner has picked the language, so typing no longer changes it.
    bool m_dialectPicked = false;
};

} // namespace hitbox
