#pragma once

#include "core/checking/batch.h"
#include "core/checking/game_report.h"
#include "widgets/workbench/activity.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace hitbox {

class AssignmentBar;
class CardBoard;
class CodePane;
class GamePage;
class Trial;
class TutorOffers;

/// The activity that finds the scene in which a learner's own code is wrong.
class CheckCode : public Activity {
    Q_OBJECT

public:
    explicit CheckCode(Preferences& preferences, QWidget* parent = nullptr);

    /// One game. The work of several learners goes out as classFound().
    void open(const QString& path);
    Result<void> openAssignment(const QString& path);

    Notice& notice() const override { return *m_notice; }
    QWidget* firstInput() const override;
    QAction* saveAction() const override;
    QAction* saveAsAction() const override;
    std::optional<Title> title() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;

signals:
    void bugAsked(hitbox::OnHit bug);
    void classFound(const QString& path);

private:
    QWidget* newToolBar();
    void clearResult();
    Intent intentFor(const Project& project) const;
    void markCode();
    QWidget* newCodeSide();
    QWidget* newResultSide();
    void check(const Project& project, const std::optional<Reading>& reading = std::nullopt);
    void repairPasting();
    GamePage& gamePage();
    void showView();
    void showGameReport();
    void changeIntent(const std::function<void(Intent&)>& change);
    void showReport();
    void listTests(const Report& report);

    Trial* m_trial;
    Notice* m_notice; ///< Over the whole activity, since the canvas is often hidden.
    CodePane* m_pane;
    AssignmentBar* m_assignment;
    QLabel* m_reading;
    QComboBox* m_tests; ///< Lists the tests of a file that has more than one.
    CardBoard* m_result = nullptr;
    CardBoard* m_advice = nullptr;
    QWidget* m_trace = nullptr;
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
    Preferences& m_preferences;
};

} // namespace hitbox
