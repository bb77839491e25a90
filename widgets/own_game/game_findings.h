#pragma once

#include "core/checking/report.h"
#include "widgets/own_game/game_cards.h"

#include <QWidget>

class QTreeWidget;

namespace hitbox {

/// What the lab tried, as a list to choose from, and the answers that a learner can give to it.
class GameFindings : public QWidget {
    Q_OBJECT

public:
    explicit GameFindings(QWidget* parent = nullptr);

    /// Nothing while the lab is still at it. The weightiest is chosen.
    void setReport(const std::optional<Report>& report, const Project& project);
    /// What the game lacks for its assignment, if anything. It takes the place of good news.
    void setShortfall(const Text& shortfall) { m_shortfall = shortfall; }
    /// Chooses the row about these two kinds, or none.
    void followPair(const QStringList& kinds);

    GameNews news() const;
    /// How to see what is chosen. It has no steps if there is nothing to see.
    GameEvidence evidence() const;
    QList<QAction*> answers() const { return {m_shouldCollide, m_meant, m_bug}; }

signals:
    void newsChanged();
    void chosen();
    void shouldCollide(const QString& pair);
    void meant(const QString& pair);
    void bugAsked(hitbox::OnHit bug);

private:
    struct Entry {
        std::optional<GamePair> pair;
        std::optional<GameFinding> finding;
    };

    Entry entry() const;
    void fill();
    void choose(int row);

    std::optional<Report> m_report;
    Text m_shortfall;
    Project m_project;
    QList<Entry> m_entries;
    int m_chosen = -1;
    QTreeWidget* m_list;
    QAction* m_shouldCollide;
    QAction* m_meant;
    QAction* m_bug;
};

} // namespace hitbox
