#include "core/checking/functions/judging/test_list.h"

#include "core/checking/functions/judging/test_judge.h"
#include "core/checking/functions/lifting/path.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr qsizetype mostCases = 6;

/// In a method, a parameter with such a name is one more object of the same class.
void assumeClassOfOthers(const Program& program, Values& values)
{
    static const QRegularExpression other(u"^(other|ander|outr|autre|that)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    for (const Site& site : program.sites) {
        const QString self =
            site.condition.inputs().filter(ownObjectOf({})).value(0).section(u'.', 0, 0);
        for (const QString& parameter :
             self.isEmpty() ? QStringList() : site.parameters.filter(other)) {
            values.assumeClass(parameter, self.section(u'@', 1));
        }
    }
}

/// After `if hit: …` the next branch is under "not hit", which is no part of what it tests.
std::optional<Expression> withoutEarlierTests(const Expression& condition,
                                              const QList<Expression>& earlier)
{
    if (condition.is(Op::Not) && earlier.contains(condition[0])) {
        return std::nullopt;
    }
    if (!condition.is(Op::And)) {
        return condition;
    }
    const auto first = withoutEarlierTests(condition[0], earlier);
    const auto second = withoutEarlierTests(condition[1], earlier);
    if (first && second) {
        return both(*first, *second);
    }
    return first ? first : second;
}

/// `a and (b or c)` as `a and b` and `a and c`. Nothing if no "or" in it is between positions.
QList<Expression> casesOf(const Expression& condition)
{
    if (condition.is(Op::Or)) {
        const QList<Expression> choices = operandsOf(condition, Op::Or);
        return placesOf(condition).isEmpty() ? QList<Expression>() : choices;
    }
    for (qsizetype side = 1; side >= 0 && condition.is(Op::And); --side) {
        if (QList<Expression> cases = casesOf(condition[side]); !cases.isEmpty()) {
            for (Expression& each : cases) {
                each = both(condition[1 - side], each);
            }
            return cases;
        }
    }
    return {};
}

/// A call of a call would only say the same again.
bool isSaid(const FoundTest& test, const QList<FoundTest>& tests)
{
    return std::ranges::any_of(tests, [&](const FoundTest& each) {
        return each.verdict == test.verdict && each.mistake == test.mistake &&
               each.pair == test.pair;
    });
}

class TestList {
public:
    explicit TestList(const Program& program) : m_program(program), m_values(program)
    {
        assumeClassOfOthers(program, m_values);
        for (qsizetype index = 0; index < program.sites.size() && m_entries.size() < testLimit;
             ++index) {
            judgeSite(index);
        }
    }

    QList<FoundTest> tests() const;

private:
    struct Entry {
        FoundTest test;
        qsizetype site = 0;
        bool isInverted = false;
    };

    enum class Extent : std::uint8_t { Whole, OneCase };

    void judgeSite(qsizetype index);
    /// Whether one of them has got a verdict, here or before.
    bool judgeEncounters(qsizetype index, const QList<Encounter>& encounters, Extent extent);
    bool liesWithinTest(qsizetype index, const QString& bodies) const;
    /// Whether the comparisons stand in a function that the site only calls.
    bool isCall(const Entry& entry) const;

    const Program& m_program;
    Values m_values;
    QList<Entry> m_entries;
    QList<Expression> m_hitConditions;
    QMultiHash<qsizetype, QString> m_bodiesTestedAt;
};

void TestList::judgeSite(qsizetype index)
{
    const Site& site = m_program.sites[index];
    // The looks need the sizes' names, so only what leads to a position is expanded here.
    const auto placed = [&](const Expression& term) {
        return term.withInputs([&](const Expression& input) {
            const Expression value = m_values.expanded(input);
            return placesOf(value).isEmpty() ? input : value;
        });
    };
    const Expression condition = placed(site.condition);
    const Expression latest = placed(site.latest);
    if (judgeEncounters(index, encountersIn(condition, latest), Extent::Whole) || site.onlyGuards) {
        return;
    }
    // The halves of a pipe with a gap, or a target that shares its `if` with the screen's edges.
    for (const Expression& each : casesOf(condition).mid(0, mostCases)) {
        judgeEncounters(index, encountersIn(each, latest), Extent::OneCase);
    }
}

bool TestList::judgeEncounters(qsizetype index, const QList<Encounter>& encounters, Extent extent)
{
    const Site& site = m_program.sites[index];
    bool isSettled = false;
    for (Encounter encounter : encounters) {
        const QString bodies = std::min(encounter.fixed.owner, encounter.mover.owner) + u' ' +
                               std::max(encounter.fixed.owner, encounter.mover.owner);
        const auto own = withoutEarlierTests(encounter.condition, m_hitConditions);
        if (!own || liesWithinTest(index, bodies)) {
            isSettled = true;
            continue;
        }
        encounter.condition = *own;
        const TestJudge judge(encounter, site, m_values);
        std::optional<FoundTest> test = judge.verdict();
        const bool isJudged = test && test->verdict != TestVerdict::Undecided;
        // What is asked next may complete a guard. After a right test it can only refine the hit.
        if (site.onlyGuards &&
            (!test || test->verdict != TestVerdict::Right || judge.isInverted())) {
            continue;
        }
        if (!test || (extent == Extent::OneCase && (!isJudged || judge.isInverted()))) {
            continue;
        }
        if (extent == Extent::OneCase && test->verdict == TestVerdict::Wrong) {
            test->verdict = TestVerdict::Differs; // Another case may make up for it.
            test->mistake.reset();
        }
        m_entries.append({*test, index, judge.isInverted()});
        isSettled = isSettled || isJudged;
        if (isJudged && !judge.isInverted()) {
            m_bodiesTestedAt.insert(index, bodies);
            m_hitConditions.append(*own);
        }
    }
    return isSettled;
}

/// What is asked inside a hit, such as from which side, is no second test.
bool TestList::liesWithinTest(qsizetype index, const QString& bodies) const
{
    for (int outer = m_program.sites[index].parent; outer >= 0;
         outer = m_program.sites[outer].parent) {
        if (m_bodiesTestedAt.contains(outer, bodies)) {
            return true;
        }
    }
    return false;
}

bool TestList::isCall(const Entry& entry) const
{
    const Site& site = m_program.sites[entry.site];
    return std::ranges::any_of(m_program.functionLines, [&](const std::pair<int, int>& lines) {
        const auto isInside = [&](int line) { return line >= lines.first && line <= lines.second; };
        return isInside(entry.test.line) && !isInside(site.line);
    });
}

QList<FoundTest> TestList::tests() const
{
    // Where a test is written comes before its calls, and a hit before its opposite.
    QList<Entry> entries = m_entries;
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
        return std::tuple(isCall(entry), entry.test.verdict == TestVerdict::Undecided,
                          entry.test.verdict != TestVerdict::Right, entry.isInverted,
                          m_program.sites[entry.site].isInCall);
    });
    QList<FoundTest> tests;
    for (const Entry& entry : std::as_const(entries)) {
        FoundTest test = entry.test;
        const bool called = isCall(entry);
        const auto known = std::ranges::find_if(tests, [&](const FoundTest& each) {
            const bool sharesLines = each.line <= test.lastLine && test.line <= each.lastLine;
            const bool isAnother = !called && !entry.isInverted && each.title != test.title &&
                                   test.verdict != TestVerdict::Undecided;
            return sharesLines && !isAnother;
        });
        if (known == tests.end()) {
            tests.append(test);
        } else if (!called || entry.isInverted) {
            continue;
        } else if (known->verdict != TestVerdict::Right) {
            if ((test.hasPointer && !known->hasPointer) ||
                known->verdict == TestVerdict::Undecided) {
                test.function = known->function;
                *known = test;
            }
        } else if (test.verdict == TestVerdict::Wrong && test.hasPointer &&
                   test.pair == known->pair &&
                   !(m_program.sites[entry.site].isInCall && isSaid(test, tests))) {
            // The function is right, so what differs is in what this call gives it.
            test.line = test.lastLine = m_program.sites[entry.site].askedAt;
            tests.append(test);
        }
    }
    std::ranges::stable_sort(tests, {}, &FoundTest::line);
    return tests;
}

} // namespace
} // namespace hitbox::lifting

namespace hitbox {

QList<FoundTest> testsIn(const lifting::Program& program)
{
    return lifting::TestList(program).tests();
}

} // namespace hitbox
