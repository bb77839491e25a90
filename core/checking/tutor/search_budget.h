#pragma once

#include <QtGlobal>

namespace hitbox::lifting {

/// Ends a search after a count of steps, so that a busy computer finds what an idle one does. A
/// step is one set of changes that LogicSearch looks at, and takes about a microsecond.
class SearchBudget {
public:
    explicit SearchBudget(qint64 steps) : m_left(steps) {}

    /// Whether there are steps left after these.
    bool spend(qint64 steps)
    {
        m_left -= steps;
        return m_left > 0;
    }

private:
    qint64 m_left;
};

} // namespace hitbox::lifting
