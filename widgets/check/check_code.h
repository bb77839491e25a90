#pragma once

#include "core/checking/batch.h"
#include "core/checking/writing_course.h"
#include "widgets/workbench/activity.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace hitbox {

class CardBoard;
class ClassTable;
class CodePane;
class GamePage;
class ProjectEditor;
class StepWriter;
class Trial;
class TutorOffers;

/// The activity that finds the scene in which a learner's own code is wrong.
class CheckCode : public Activity {
    Q_OBJECT

public:
    explicit CheckCode(Preferences& preferences, QWidget* parent = nullptr);

    /// On the tab for a class it is taken for a class. Elsewhere it is one game, unless it holds
    /// the work of several learners.
    void open(const QString& path);

    Notice& notice() const override { return *m_notice; }
    QWidget* firstInput() const override;
    QAction* saveAction() const override;
    QAction* saveAsAction() const override;
    std::optional<Title> title() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;

signals:
    void bugAsked(hitbox::OnHit bug);
    void playAsked(const hitbox::Scene& scene, const hitbox::WrittenTest& test);

private:
    QWidget* newTabBar();
    void showTab();
    void markCode();
    QWidget* newCodeSide();
    QWidget* newResultSide();
    void check(const Project& project, ProjectEditor& editor,
               const std::optional<Reading>& reading = std::nullopt);
    void showLearner(const FileReport& file);
    void repairPasting();
    GamePage& gamePage();
    void showView();
    void showGameReport();
    void changeIntent(const std::function<void(Intent&)>& change);
    void showReport();
    void listTests(const Report& report);

    QTabBar* m_tabs;
    Trial* m_trial;
    Notice* m_notice; ///< Over the whole activity, since the canvas is often hidden.
    CodePane* m_pane;
    ClassTable* m_table;
    ProjectEditor* m_viewer; ///< Shows the game that is chosen in the table.
    QLabel* m_reading;
    QComboBox* m_tests; ///< Lists the tests of a file that has more than one.
    CardBoard* m_result = nullptr;
    CardBoard* m_advice = nullptr;
    QWidget* m_trace = nullptr;
    QStackedWidget* m_codePages = nullptr;
    QAction* m_correct;
    TutorOffers* m_offers;
    QAction* m_explore;
    QAction* m_meant;
    QAction* m_repair;
    QAction* m_showLine;
    QStackedWidget* m_pages;
    GamePage* m_game = nullptr;
    QWidget* m_invitation = nullptr;
    QTabBar* m_views;          ///< The game or its code.
    bool m_isSameGame = false; ///< The next check is of the game on show, after an edit.
    StepWriter* m_writer = nullptr;
    Preferences& m_preferences;
    ProjectEditor* m_checkedIn = nullptr;
};

} // namespace hitbox
