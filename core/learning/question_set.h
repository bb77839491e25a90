#pragma once

#include "core/learning/marking.h"

namespace hitbox {

enum class Coverage : std::uint8_t { Both, Circles, Rectangles };

inline constexpr std::array allCoverages{Coverage::Both, Coverage::Circles, Coverage::Rectangles};

Text nameOf(Coverage coverage);

/// A fixed run of questions from easy to hard, the same on every machine and in every language.
struct QuestionSet {
    Coord seed = 1;
    int count = 10;
    Coverage coverage = Coverage::Both;
    /// The first class codes name other questions than today's, and have no `rule`.
    bool firstEdition = false;
    std::optional<TouchRule> rule; ///< If the class has one.

    QList<Question> questions() const;

    friend bool operator==(QuestionSet, QuestionSet) = default;
};

/// Endless questions that get harder as they go well. What goes wrong comes back.
class Drill {
public:
    Drill(Coord seed, Coverage coverage, std::optional<TouchRule> rule = std::nullopt);

    const Question& question() const { return m_question; }
    int answered() const { return m_answered; }
    int right() const { return m_right; }
    /// Whether this kind of question went wrong before.
    bool isReturning() const { return m_returning; }

    void record(const Marking& marking);
    /// Has a question like this one come up before any new ones.
    void bringBack(Recipe recipe, std::optional<Mistake> mistake);
    void advance();

private:
    struct Return {
        int due = 0; ///< The number of the first question that it may be.
        Recipe recipe;
    };

    Coord m_seed;
    Coverage m_coverage;
    std::optional<TouchRule> m_rule;
    int m_number = 0;
    int m_fresh = 0; ///< How many of those were not returns.
    int m_answered = 0;
    int m_right = 0;
    bool m_returning = false;
    QList<Return> m_returns;
    Question m_question;
};

} // namespace hitbox
