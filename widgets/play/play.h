#pragma once

#include "core/activities/motion.h"
#include "widgets/workbench/activity.h"

class QTabBar;

namespace hitbox {

class CureBar;
class DodgeBar;
class Game;
class ShapeFields;
class Transport;

/// The activity in which scenes move: two games, the usual bugs with their cures, and the scene
/// from Explore.
class Play : public Activity {
    Q_OBJECT

public:
    /// `explored` is the lab whose scene the last tab sets in motion.
    Play(Preferences& preferences, const Lab& explored, QWidget* parent = nullptr);

    /// Dodge with these shapes and this test, until its settings are changed.
    /// The game that has this bug, beside its cure.
    void showProblem(OnHit bug);
    void playWith(const Scene& scene, const HitTest& test);

    void fillOwnMenu(QMenu& menu) const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newToolBar();
    void showTab();
    QMenu* newProblemMenu();
    void nameTabs();
    void dealDodge();

    const Lab& m_explored;
    QTabBar* m_tabs;
    QList<Document*> m_documents; ///< Dodge, the rectangles, and then one for each problem.
    qsizetype m_problem = 1;      ///< The one that the fourth tab shows.
    Game* m_game;
    Transport* m_transport;
    DodgeBar* m_dodgeBar;
    CureBar* m_cureBar;
    ShapeFields* m_fields;
    QAction* m_explore;
    QWidget* m_examples = nullptr;
    QMenu* m_problems = nullptr;
};

} // namespace hitbox
