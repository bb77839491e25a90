#include "core/checking/tutor/checklist.h"

#include "core/checking/tutor/right_conditions.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

using State = Checklist::Item::State;

/// Each once, in the order of the source.
QList<Expression> comparisonsOf(const TruthTable& table)
{
    QList<Expression> comparisons;
    for (const Expression& each : table.answer().value_or(Expression()).comparisons()) {
        if (std::ranges::none_of(comparisons, [&](const Expression& other) {
                return other == each && other.origin() == each.origin();
            })) {
            comparisons.append(each);
        }
    }
    std::ranges::stable_sort(comparisons, {},
                             [](const Expression& each) { return each.origin().start; });
    return comparisons;
}

/// What is amiss with a comparison that is none of the four questions.
enum class Stray : std::uint8_t { XWithY, OneShape, LikeEdges, Other };

Stray strayOf(const Checklist::Comparison& comparison)
{
    constexpr int edgesOfShape = 4;
    if (comparison.edges.size() != 2) {
        return Stray::Other;
    }
    const int first = comparison.edges[0];
    const int second = comparison.edges[1];
    if (first % 2 != second % 2) {
        return Stray::XWithY;
    }
    if (first / edgesOfShape == second / edgesOfShape) {
        return Stray::OneShape;
    }
    return first % edgesOfShape == second % edgesOfShape ? Stray::LikeEdges : Stray::Other;
}

Text wordsFor(Stray stray)
{
    const std::array words{
        phrase("Tutor", "“%1” compares an x with a y."),
        phrase("Tutor", "“%1” compares a rectangle with itself."),
        phrase(
            "Tutor",
            "“%1” compares the same edge of both rectangles. Each question needs two opposite edges."),
        phrase("Tutor", "“%1” is none of the four questions.")};
    return words.at(static_cast<std::size_t>(stray));
}

Text wordsFor(const Misnomer& misnomer)
{
    if (misnomer.kind == Misnomer::Kind::GivenTwice) {
        return phrase(
                   "Tutor",
                   "Mind the name “%1”: it is given a value from each rectangle, and keeps only the last.")
            .with(misnomer.name);
    }
    const Text words =
        misnomer.kind == Misnomer::Kind::SaysSize
            ? phrase("Tutor", "Mind the name “%1”: it holds the %2 of an edge, and not a size.")
            : phrase("Tutor", "Mind the name “%1”: it holds the %2 of an edge.");
    return words.with(misnomer.name, isAtY(misnomer.edge) ? u"y"_s : u"x"_s);
}

class BoxChecklist {
public:
    BoxChecklist(const TruthTable& table, const QList<Expression>& comparisons)
        : m_table(table), m_comparisons(comparisons)
    {
        const Text down = phrase("Tutor", "Bottom edge against top edge");
        const Text up = phrase("Tutor", "Top edge against bottom edge");
        for (const Text& title : {phrase("Tutor", "Right edge against left edge"),
                                  phrase("Tutor", "Left edge against right edge"),
                                  table.yPointsUp() ? up : down, table.yPointsUp() ? down : up}) {
            m_list.items.append({title});
        }
        for (const Expression& comparison : std::as_const(m_comparisons)) {
            note(comparison);
        }
        for (qsizetype index = 0; index < m_comparisons.size(); ++index) {
            findAlmost(index);
        }
        conclude();
    }

    const Checklist& list() const { return m_list; }

private:
    void note(const Expression& comparison)
    {
        Checklist::Comparison noted{comparison.origin().start, comparison.origin().end,
                                    m_table.questionOf(comparison)};
        for (const Expression& side : comparison.parts()) {
            if (const auto edge = m_table.edgeOf(side)) {
                noted.edges.append(static_cast<int>(*edge));
                m_axes.insert(noted.edges.last() % 2);
            }
        }
        if (noted.item && m_list.items[*noted.item].state != State::There) {
            m_list.items[*noted.item].state = State::There;
            m_list.items[*noted.item].line = comparison.line();
        }
        m_list.comparisons.append(noted);
        m_list.hasBothAxes = m_axes.size() == 2;
    }

    /// It has one of the two edges of a question that is missing. Among many comparisons that would
    /// be chance.
    void findAlmost(qsizetype index)
    {
        constexpr qsizetype mostComparisons = 6;
        Checklist::Comparison& noted = m_list.comparisons[index];
        for (int question = 0; question < m_list.items.size() && !noted.item &&
                               m_comparisons.size() <= mostComparisons;
             ++question) {
            const auto [smaller, larger] = questionEdges.at(static_cast<std::size_t>(question));
            if (m_list.items[question].state == State::Missing &&
                (noted.edges.contains(static_cast<int>(smaller)) ||
                 noted.edges.contains(static_cast<int>(larger)))) {
                noted.item = question;
                m_list.items[question].state = State::Almost;
                m_list.items[question].line = m_comparisons[index].line();
            }
        }
    }

    QString textOf(qsizetype index) const
    {
        const Node* node = m_table.nodeAt(m_comparisons[index].origin());
        return node ? oneLine(m_table.outline().textOf(*node), 70) : QString();
    }

    QString edgesOf(int question) const
    {
        const auto [first, second] = m_table.edgeWordsOf(question);
        return first.isEmpty() || second.isEmpty()
                   ? m_list.items[question].title.toString()
                   : phrase("Tutor", "%1 against %2").with(first, second).toString();
    }

    void conclude()
    {
        QStringList lacking;
        for (int question = 0; question < m_list.items.size(); ++question) {
            if (m_list.items[question].state != State::There) {
                lacking.append(edgesOf(question));
            }
        }
        if (lacking.isEmpty()) {
            // Any other comparison may be harmless, so none of them is singled out.
            const std::optional<qsizetype> reversed = firstReversed();
            m_list.line = reversed
                              ? m_comparisons[*reversed].line()
                              : std::ranges::max(m_list.items, {}, &Checklist::Item::line).line;
            const bool asksMore =
                std::ranges::any_of(m_list.comparisons, [](const Checklist::Comparison& each) {
                    return !each.item && !each.edges.isEmpty();
                });
            m_list.conclusion =
                asksMore
                    ? phrase(
                          "Tutor",
                          "Your comparisons ask more than the four questions. Those four are enough, once each.")
                    : phrase(
                          "Tutor",
                          "All four questions are there, so the fault is in how they are joined, or in which way one points. Check each sign, each “and”, “or” and branch, and what is returned.");
            return;
        }
        // A comparison of anything but two edges, or for equality, may ask a question in a way of
        // its own.
        const bool isPlain =
            std::ranges::count(m_comparisons, Op::Equal, &Expression::op) == 0 &&
            std::ranges::all_of(m_list.comparisons, [](const Checklist::Comparison& each) {
                return each.edges.size() == 2;
            });
        const Text rest =
            (isPlain
                 ? phrase("Tutor", "Of the four questions, the answer does not yet depend on: %1.")
                 : phrase("Tutor", "Of the four questions, the lab does not find these: %1."))
                .with(lacking.join(u"; "_s));
        m_list.conclusion = rest;
        m_list.line = m_comparisons.last().line();
        const std::optional<qsizetype> reversed = firstReversed();
        if (reversed) {
            startWith(
                phrase(
                    "Tutor",
                    "Check “%1”: its two edges, its sign, and what your code does when it holds."),
                *reversed);
        }
        // A stray comparison that does no harm would only draw the eye from a reversed one.
        if (const auto stray = firstStray();
            stray && !(reversed && m_table.canDoWithout(m_comparisons[*stray]))) {
            startWith(wordsFor(strayOf(m_list.comparisons[*stray])), *stray);
        }
        nameMisnomer();
    }

    /// Puts a sentence about one comparison at the head of the conclusion.
    void startWith(const Text& sentence, qsizetype index)
    {
        m_list.line = m_comparisons[index].line();
        m_list.conclusion = symbols("%1 %2", sentence.with(textOf(index)), m_list.conclusion);
    }

    /// The first comparison that is none of the four questions; if possible, one that has a say.
    std::optional<qsizetype> firstStray() const
    {
        std::optional<qsizetype> first;
        for (qsizetype index = 0; index < m_comparisons.size(); ++index) {
            if (isStray(index)) {
                if (!m_table.canDoWithout(m_comparisons[index])) {
                    return index;
                }
                first = first.value_or(index);
            }
        }
        return first;
    }

    std::optional<qsizetype> firstReversed() const
    {
        for (qsizetype index = 0; index < m_comparisons.size(); ++index) {
            if (m_table.pointsWrongWay(m_comparisons[index]) && !textOf(index).isEmpty()) {
                return index;
            }
        }
        return std::nullopt;
    }

    bool isStray(qsizetype index) const
    {
        return !m_table.questionOf(m_comparisons[index]) && !textOf(index).isEmpty();
    }

    /// A comparison may have gone astray because a name in it does not hold what it says.
    void nameMisnomer()
    {
        for (qsizetype index = 0; index < m_comparisons.size(); ++index) {
            for (const Misnomer& misnomer : m_table.misnomers()) {
                if (misnomer.standsIn(textOf(index)) && isStray(index)) {
                    m_list.conclusion = symbols("%1 %2", wordsFor(misnomer), m_list.conclusion);
                    return;
                }
            }
        }
    }

    const TruthTable& m_table;
    QList<Expression> m_comparisons;
    QSet<int> m_axes;
    Checklist m_list;
};

/// The line of a part of the term that has these values or their squares, whatever their sign; 0 if
/// none has.
int lineOfPart(const TruthTable& table, const Expression& term, const Column& squares,
               int outerLine)
{
    const int line = term.line() > 0 ? term.line() : outerLine;
    for (const Expression& part : term.parts()) {
        if (const int found = lineOfPart(table, part, squares, line); found > 0) {
            return found;
        }
    }
    const Column values = term.isYesOrNo() ? Column() : table.valuesOf(term);
    return areEqual(values, squares) ||
                   areEqual(combined(values, values, [](double a, double b) { return a * b; }),
                            squares)
               ? line
               : 0;
}

Checklist circleChecklist(const TruthTable& table, const QList<Expression>& comparisons)
{
    using enum BoxEdge;
    const auto squaredDifference = [](double a, double b) { return (a - b) * (a - b); };
    const Column dx =
        combined(table.middleOf(Left1, Right1), table.middleOf(Left2, Right2), squaredDifference);
    const Column dy =
        combined(table.middleOf(Top1, Bottom1), table.middleOf(Top2, Bottom2), squaredDifference);
    const Column distance = combined(dx, dy, [](double a, double b) { return a + b; });
    const Column reach = combined(table.radiusOf(Left1, Right1), table.radiusOf(Left2, Right2),
                                  [](double a, double b) { return (a + b) * (a + b); });
    const Expression answer = table.answer().value_or(Expression());
    Checklist list{.line = comparisons.first().line(), .hasBothAxes = true};
    for (const auto& [title, squares] :
         {std::pair(phrase("Tutor", "The difference in x"), dx),
          {phrase("Tutor", "The difference in y"), dy},
          {phrase("Tutor", "The distance, or its square"), distance},
          {table.pair() == PairKind::Circles ? phrase("Tutor", "The sum of the radii")
                                             : phrase("Tutor", "The radius"),
           reach}}) {
        const int line = lineOfPart(table, answer, squares, list.line);
        list.items.append({title, line > 0 ? State::There : State::Missing, line});
    }
    Checklist::Item last{phrase("Tutor", "The comparison of the two"), State::Missing};
    const auto missing = std::ranges::find(list.items, State::Missing, &Checklist::Item::state);
    for (const Expression& comparison : comparisons) {
        const Bits bits = table.bitsOf(comparison);
        if (bits == table.hits() || bits == (table.hits() ^ table.all())) {
            last = {last.title, State::There, comparison.line()};
        } else if (missing == list.items.end() && last.state == State::Missing) {
            last = {last.title, State::Almost, comparison.line()};
        }
        list.comparisons.append({comparison.origin().start, comparison.origin().end,
                                 static_cast<int>(list.items.size())});
    }
    if (missing != list.items.end()) {
        list.conclusion = phrase("Tutor", "This step is missing, or comes out otherwise: %1.")
                              .with(missing->title);
    } else {
        list.conclusion =
            last.state == State::There
                ? phrase(
                      "Tutor",
                      "The comparison is there, so the fault is in what is done with it. Check which way it points, and what is returned.")
                : phrase("Tutor",
                         "Compare the distance with the radii, or else the squares of both.");
    }
    list.items.append(last);
    return list;
}

/// The first comparison that the answer does not come through, or null.
const Node* idleComparisonOf(const TruthTable& table, const QList<Expression>& used)
{
    if (!table.routine() || !table.answer() ||
        table.answer().value_or(Expression()).contains(Op::Unknown)) {
        return nullptr;
    }
    for (const Visit& visit : visitsIn(table.routine()->body)) {
        const Node& node = visit.node;
        const auto isHere = [&](const Expression& each) {
            return each.line() >= node.line && each.line() <= node.lastLine();
        };
        if (node.isOrdering() && std::ranges::none_of(used, isHere)) {
            return &node;
        }
    }
    return nullptr;
}

} // namespace

Checklist checklistOf(const TruthTable& table)
{
    const bool isRound =
        table.pair() == PairKind::Circles || table.pair() == PairKind::CircleAndPoint;
    const QList<Expression> comparisons = comparisonsOf(table);
    Checklist list;
    if (!comparisons.isEmpty() && (isRound || table.isOfBoxes())) {
        list =
            isRound ? circleChecklist(table, comparisons) : BoxChecklist(table, comparisons).list();
    }
    const bool lacks = std::ranges::count(list.items, State::There, &Checklist::Item::state) <
                       std::max<qsizetype>(1, list.items.size());
    // A fault in a comparison that runs comes first.
    const bool hasFaultyOne =
        table.isOfBoxes() && std::ranges::any_of(comparisons, [&](const Expression& each) {
            return !table.questionOf(each) || table.pointsWrongWay(each);
        });
    if (const Node* node = idleComparisonOf(table, comparisons); node && lacks && !hasFaultyOne) {
        const Text idle =
            phrase("Tutor",
                   "“%1” decides nothing: it is never reached, or its result makes no difference.")
                .with(oneLine(table.outline().textOf(*node), 70));
        // What seems to be missing may be in the part that is idle.
        list.conclusion = idle;
        list.line = node->line;
    }
    if (const QStringList conditions = rightConditions(table); !conditions.isEmpty()) {
        list.aim = phrase("Tutor", "They collide when this holds, and only then: %1")
                       .with(conditions.join(table.outline().isPython() ? u" and "_s : u" && "_s));
    }
    return list;
}

Checklist markedBy(const Repair& repair, Checklist list)
{
    const auto isRewritten = [&](const Checklist::Comparison& comparison) {
        return std::ranges::any_of(repair.changes, [&](const Repair::Change& change) {
            const bool isInside =
                change.edit.start >= comparison.start && change.edit.end <= comparison.end;
            return isInside && !change.addsLine() && !change.addsComparison();
        });
    };
    for (int index = 0; index < list.items.size(); ++index) {
        // Where a question is asked twice, one sound comparison is enough.
        const bool hasSoundOne =
            std::ranges::any_of(list.comparisons, [&](const Checklist::Comparison& each) {
                return each.item == index && !isRewritten(each);
            });
        const bool isComparison =
            std::ranges::count(list.comparisons, index, &Checklist::Comparison::item) > 0;
        if (list.items[index].state == State::There && isComparison && !hasSoundOne) {
            list.items[index].state = State::Almost;
        }
    }
    return list;
}

std::optional<Mistake> borneOut(Mistake mistake, const Checklist& list)
{
    const bool isRead = !list.items.isEmpty();
    const bool hasAll = isRead && std::ranges::count(list.items, State::There,
                                                     &Checklist::Item::state) == list.items.size();
    const auto has = [&](Stray stray) {
        return std::ranges::count(list.comparisons, stray, strayOf) > 0;
    };
    const bool comparesEdgesOnly =
        std::ranges::all_of(list.comparisons, [](const Checklist::Comparison& each) {
            return each.edges.size() == 2 || each.item;
        });
    const auto keptIf = [mistake](bool fits) {
        return fits ? std::optional(mistake) : std::nullopt;
    };
    switch (mistake) {
    case Mistake::OneAxis:
        return keptIf(isRead && comparesEdgesOnly && !list.hasBothAxes);
    case Mistake::WrongEdge:
        return keptIf(has(Stray::LikeEdges));
    case Mistake::ConditionMissing:
        return hasAll ? Mistake::JoinedWrongly : keptIf(isRead);
    case Mistake::JoinedWrongly:
    case Mistake::AndOrSwapped:
    case Mistake::HalfNegation:
    case Mistake::SignReversed:
        return keptIf(hasAll);
    case Mistake::PlaceMatters:
        return keptIf(isRead);
    default:
        return mistake;
    }
}

} // namespace hitbox::lifting
