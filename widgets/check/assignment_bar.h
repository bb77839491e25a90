#pragma once

#include "core/marking/assignment.h"

#include <QWidget>

class QComboBox;

namespace hitbox {

class CardBoard;
class KeptWork;
class Trial;
struct Report;

/// The assignment that a learner works on, and which of its criteria their game meets so far.
class AssignmentBar : public QWidget {
    Q_OBJECT

public:
    AssignmentBar(Trial& trial, KeptWork& work, QWidget* parent = nullptr);

    /// To be laid out elsewhere, since the bar itself is hidden while there is no assignment.
    QComboBox* choice() const { return m_choice; }
    bool hasAssignment() const { return m_assignment.has_value(); }
    void setAssignment(const std::optional<Assignment>& assignment);
    /// About the first criterion that is not met. Empty if there is none.
    Text shortfallOf(const Report& report, const Project& project) const;

signals:
    void changed();
    void refused(const hitbox::Text& reason);

private:
    void refresh();

    KeptWork& m_work;
    QComboBox* m_choice;
    CardBoard* m_board;
    std::optional<Assignment> m_assignment;
};

} // namespace hitbox
