#pragma once

#include "core/projects/project.h"

#include <QObject>

class QAction;

namespace hitbox {

class Trial;

/// The hints about a trial's test, and the changes that the learner can have made.
class TutorOffers : public QObject {
    Q_OBJECT

public:
    TutorOffers(Trial& trial, QWidget* owner);

    QList<QAction*> actions() const { return {m_hint, m_apply, m_freshStart, m_solution}; }
    /// How many hints are on show.
    int hintCount() const { return m_hintCount; }

signals:
    void hinted();
    void changeWanted(const hitbox::Project& project);

private:
    void refresh();
    void offerFreshStart();
    void showSolution();
    /// True if the learner takes it. Without `takeIt` it is only shown.
    bool showCode(const QAction& action, const QString& source, const Text& takeIt);

    Trial& m_trial;
    QWidget* m_owner;
    QAction* m_hint;
    QAction* m_apply;
    QAction* m_freshStart;
    QAction* m_solution;
    int m_hintCount = 0;
};

} // namespace hitbox
