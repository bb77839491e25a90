#pragma once

#include "core/learning/marking.h"
#include "core/learning/question_set.h"

namespace hitbox {

/// A few questions of free practice, with an end.
class Round {
public:
    static constexpr int length = 5;
    /// The first level is gentler than any question of a class code.
    static constexpr int levels = hardestLevel + 2;

    struct Order {
        Coord seed = 1;
        int level = 0;
        int number = 0; ///< How many rounds came before, so that the kinds of question vary.
        Coverage coverage = Coverage::Both;
        Course course;
        QList<Recipe> returning; ///< What went wrong before. These come first.
    };

    explicit Round(Order order);

    const Question& question() const { return m_question; }
    int level() const { return m_order.level; }
    /// From 0. It is `length` once the round is over.
    int place() const { return m_place; }
    bool isOver() const { return m_place == length; }
    bool isRetry() const { return m_isRetry; }
    /// Whether each question so far was right at the first try.
    const QList<bool>& results() const { return m_results; }
    int right() const { return static_cast<int>(m_results.count(true)); }

    void record(const Marking& marking);
    /// The same kind of question, with other numbers.
    void retry();
    void advance();

    /// A level higher, if at most one question went wrong.
    Order next() const;

private:
    void roll(const Recipe& recipe);

    Order m_order;
    int m_place = 0;
    int m_rolled = 0;
    bool m_isRetry = false;
    QList<bool> m_results;
    QMap<int, Recipe> m_missed; ///< By place, until a retry goes well.
    QList<QList<Coord>> m_asked;
    Question m_question;
};

/// A first step towards the answer, which does not give it away.
Text hintFor(const Question& question);

} // namespace hitbox
