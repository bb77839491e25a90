#pragma once

#include "core/checking/tutor/search_budget.h"
#include "core/checking/tutor/truth_table.h"
#include "core/projects/edit.h"

namespace hitbox::lifting {

/// Edits that seem to make a test right.
struct Candidate {
    QList<Edit> edits;
    qsizetype leftoverCount = 0; ///< Of the comparisons that stay, but that it can then do without.
};

/// Looks for changes to the comparisons of a test of two boxes, and to how they are joined, that
/// make it right in all of a table's scenes. A change rewrites, adds or drops one comparison,
/// brings in the two of one axis, or turns one "and" into "or" or back.
class LogicSearch {
public:
    LogicSearch(const TruthTable& table, const Expression& answer);

    /// Those of just this many changes that are found in time.
    QList<Candidate> repairsOf(int changeCount, SearchBudget& budget) const;
    /// Of an answer that is right as it is.
    qsizetype leftoverCount() const { return leftoversWith({}); }

private:
    static constexpr qsizetype wholeAnswer = -1; ///< In place of a part.

    /// A part of the answer. Its operands come before it in m_parts.
    struct Part {
        Op op = Op::Unknown; ///< And, Or or Not; for anything else, `bits` says where it holds.
        qsizetype first = 0;
        qsizetype second = 0;
        Bits bits;
        Expression term;
        const Node* node = nullptr;
    };

    struct Change {
        enum class Kind : std::uint8_t {
            Rewrite,
            AddWithAnd,
            AddWithOr,
            OtherJoin,
            KeepFirst,
            KeepSecond
        };
        Kind kind = Kind::Rewrite;
        qsizetype part = 0;
        std::bitset<4> questions; ///< Those that it brings in.
        Bits bits;                ///< Of the comparison that it brings in.
        QList<Edit> edits;
        bool keepsNothing = false; ///< Of the comparison that it rewrites.

        bool adds() const { return kind == Kind::AddWithAnd || kind == Kind::AddWithOr; }
        /// Where a part holds after the change, given where it and its operands hold now.
        Bits appliedTo(const Bits& value, Op join, const Bits& first, const Bits& second) const;
    };

    // logic_changes.cpp lists what could be changed.
    qsizetype addPart(const Expression& term);
    void addComparisonChanges(qsizetype index);
    void addMissingAxes(qsizetype index);
    void addChainChanges(qsizetype index);
    void addAxisChanges(qsizetype index);
    void addJoinChanges(qsizetype index);
    void addGuards();
    QString comparisonText(int question, bool asksApart) const;
    bool lacksAxis(int first) const;
    QString axisText(int first, bool asksApart) const;
    Bits axisBits(int first) const;
    QList<Edit> rewriting(const Part& part, int question, bool asksApart) const;

    // logic_search.cpp tries those changes together.
    bool isRightWith(const QList<const Change*>& changes) const;
    QList<Edit> keepingGroups(const QList<const Change*>& changes, QList<Edit> edits) const;
    qsizetype leftoversWith(QList<const Change*> changes) const;
    bool onlySilences(const Change& change, QList<const Change*> changes) const;
    void search(QList<const Change*>& chosen, qsizetype from, int changeCount, SearchBudget& budget,
                QList<Candidate>& found) const;

    const TruthTable& m_table;
    bool m_touchingCounts;
    std::array<Bits, 4> m_questions;
    std::array<std::pair<QString, QString>, 4> m_edgeWords; ///< As questionEdges.
    std::bitset<4> m_missing;
    qsizetype m_mostQuestionsAtOnce = 1; ///< That one change brings in.
    QList<Part> m_parts;
    QList<Change> m_changes;
    mutable std::vector<Bits> m_values; ///< Of each part, in the trial that is under way.
};

} // namespace hitbox::lifting
