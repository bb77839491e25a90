#pragma once

#include "widgets/workbench/activity.h"

class QLabel;
class QStackedWidget;

namespace hitbox {

class CureBar;
class DodgeBar;
class Game;
class GameList;
class ShapeFields;
class Transport;

/// The activity in which scenes move: the usual bugs with their cures, two games, and the scene
/// from Explore.
class Play : public Activity {
    Q_OBJECT

public:
    /// `explored` is the lab whose scene can be set in motion here.
    Play(Preferences& preferences, const Lab& explored, QWidget* parent = nullptr);

    /// The game that has this bug, beside its cure.
    void showProblem(OnHit bug);

    QWidget* firstInput() const override;
    void fillOwnMenu(QMenu& menu) const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newToolBar();
    QWidget* newExplanation(Preferences& preferences);
    void showGame(int entry);
    void showList();
    void showFields();
    void followLanguage();
    void dealDodge();

    const Lab& m_explored;
    QMap<int, Document*> m_documents; ///< By their entries in the list.
    int m_entry = 0;
    bool m_hasFields = false;
    bool m_isRoomy = true;
    Game* m_game;
    GameList* m_list;
    QStackedWidget* m_pages;
    QLabel* m_title;
    Transport* m_transport;
    DodgeBar* m_dodgeBar;
    CureBar* m_cureBar;
    ShapeFields* m_fields;
    QAction* m_toList;
    QAction* m_explore;
    QWidget* m_examples = nullptr;
};

} // namespace hitbox
