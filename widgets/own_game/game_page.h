#pragma once

#include "core/checking/report.h"
#include "widgets/model/lab.h"
#include "widgets/own_game/game_host.h"

#include <QWidget>

class QComboBox;

namespace hitbox {

class CardBoard;
class FrameClock;
class GameFindings;
class GameScreen;
class GameTransport;

/// The learner's own game: to play, to pause, and to drag its things while its own test answers.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// `hint` is offered beside a finding. Without one, the game is someone else's, and the page
    /// asks nothing about what was meant.
    explicit GamePage(QAction* hint, QWidget* parent = nullptr);
    ~GamePage() override;

    void load(const Project& project);
    /// The same game after an edit, which is played again up to the same frame.
    void reload(const Project& project);
    /// Nothing while the lab is at it. Unless the learner has begun, the page goes to what it
    /// found.
    void setReport(const std::optional<Report>& report, const Text& shortfall = {});
    void showLine(const SourceLine& line);

    GameScreen& screen() const { return *m_screen; }
    GameFindings& findings() const { return *m_findings; }
    bool isBusy() const { return m_host->isBusy(); }

signals:
    void exploreAsked(const hitbox::Scene& scene);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newPanel(QAction* hint);
    void connectScreen();
    void setRunning(bool isRunning);
    void inspect();
    void playFrames(int count);
    void showEvidence();
    void showSight();
    void listThings();
    Text hint() const;

    // The cards need a lab, to tell which row is pointed at. Its scene stays empty.
    Document m_noScene{Scene()};
    Lab m_spotlight{m_noScene};
    GameHost* m_host;
    FrameClock* m_clock;
    GameScreen* m_screen;
    GameTransport* m_transport;
    GameFindings* m_findings;
    CardBoard* m_news = nullptr;
    CardBoard* m_cards = nullptr;
    std::array<QComboBox*, 2> m_pickers{};
    QAction* m_explore;
    Project m_project;
    bool m_isTouched = false; ///< The learner has played or dragged since it was loaded.
    int m_rate = 0;
};

} // namespace hitbox
