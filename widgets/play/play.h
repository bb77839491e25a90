#pragma once

#include "widgets/explore/activity.h"
#include "widgets/explore/lab_actions.h"

class QTabBar;
class QToolButton;

namespace hitbox {

class DodgeBar;
class Game;
class Notice;
class ShapeFields;
class Transport;

/// The activity in which scenes move: two games, passing through, and the scene from Explore.
class Play : public Activity {
    Q_OBJECT

public:
    /// `explored` is the lab whose scene the last tab sets in motion.
    Play(Preferences& preferences, const Lab& explored, QWidget* parent = nullptr);

    const Lab& lab() const override;
    Notice& notice() const override { return *m_notice; }
    QWidget* firstInput() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;
    void fillViewMenu(QMenu& menu) const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newToolBar();
    void showTab();
    void dealDodge();

    const Lab& m_explored;
    QTabBar* m_tabs;
    std::array<Document*, 3> m_documents;
    Game* m_game;
    Canvas* m_canvas;
    Notice* m_notice;
    LabActions m_actions;
    Transport* m_transport;
    DodgeBar* m_dodgeBar;
    ShapeFields* m_fields;
    QAction* m_explore;
    QToolButton* m_examples = nullptr;
};

} // namespace hitbox
