#pragma once

#include "core/checking/batch.h"
#include "widgets/explore/activity.h"
#include "widgets/explore/lab_actions.h"

class QLabel;
class QTabBar;

namespace hitbox {

class CardBoard;
class ClassTable;
class CodeEditor;
class CodePane;
class Trial;

/// The activity that finds the scene in which a learner's own code is wrong.
class CheckCode : public Activity {
    Q_OBJECT

public:
    explicit CheckCode(Preferences& preferences, QWidget* parent = nullptr);

    const Lab& lab() const override;
    Notice& notice() const override { return *m_notice; }
    QWidget* firstInput() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;
    void fillViewMenu(QMenu& menu) const override;

private:
    QWidget* newCodeSide();
    QWidget* newResultSide();
    void check(const SourceFile& source, CodeEditor& editor,
               const std::optional<Reading>& reading = std::nullopt);
    void showLearnersFile(const QString& path);
    void showReport();
    void showSolution();

    QTabBar* m_tabs;
    Trial* m_trial;
    Canvas* m_canvas;
    Notice* m_notice;
    LabActions m_actions;
    CodePane* m_pane;
    ClassTable* m_table;
    CodeEditor* m_viewer; ///< Shows the file that is chosen in the table.
    QLabel* m_reading;
    CardBoard* m_result = nullptr;
    QAction* m_correct;
    QAction* m_hint;
    QAction* m_solution;
    QAction* m_explore;
    SourceFile m_checked;
    CodeEditor* m_checkedIn = nullptr;
    int m_hints = 0;
};

} // namespace hitbox
