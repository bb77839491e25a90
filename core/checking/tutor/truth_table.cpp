#include "core/checking/tutor/truth_table.h"

#include "core/checking/functions/judging/placement.h"
#include "core/checking/functions/judging/test_list.h"
#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/syntax/names.h"
#include "core/checking/tutor/reading_binding.h"
#include "core/topics/mark.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr qsizetype sampleCount = static_cast<qsizetype>(Bits().size());

double sum(double a, double b)
{
    return a + b;
}

double difference(double a, double b)
{
    return a - b;
}

/// At most `most` of them, evenly spread.
template <typename Item>
QList<Item> spreadOver(const QList<Item>& all, qsizetype most)
{
    const qsizetype count = std::min(most, all.size());
    QList<Item> some;
    for (qsizetype index = 0; index < count; ++index) {
        some.append(all[index * all.size() / count]);
    }
    return some;
}

/// Whole shapes that are asked to be equal are taken not to be. The real engine is held against
/// that.
bool canBeWorkedOut(const Expression& term)
{
    const bool isOpen = term.is(Op::Unknown) || term.is(Op::Input) || term.is(Op::Tuple);
    return term.is(Op::Equal) || (!isOpen && std::ranges::all_of(term.parts(), canBeWorkedOut));
}

bool hasEdgesInLine(const QRectF& a, const QRectF& b, double slack)
{
    return std::min({std::abs(a.right() - b.left()), std::abs(a.left() - b.right()),
                     std::abs(a.bottom() - b.top()), std::abs(a.top() - b.bottom())}) <= slack;
}

Expression withReplaced(const Expression& term, const Expression& part,
                        const Expression& replacement)
{
    if (term == part && term.origin() == part.origin()) {
        return replacement;
    }
    QList<Expression> parts;
    for (const Expression& each : term.parts()) {
        parts.append(withReplaced(each, part, replacement));
    }
    return term.withParts(parts);
}

} // namespace

bool Misnomer::standsIn(const QString& code) const
{
    static const QRegularExpression separator(uR"(\W+)"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    return code.split(separator).contains(name);
}

bool areEqual(const Column& a, const Column& b)
{
    return std::ranges::equal(
        a, b, [](double one, double other) { return std::abs(one - other) < 1e-6; });
}

Column combined(const Column& a, const Column& b, double (*combine)(double, double))
{
    Column result;
    std::ranges::transform(a, b, std::back_inserter(result), combine);
    return result;
}

TruthTable::TruthTable(const SourceOutline& outline, const Reading& reading)
    : m_outline(outline), m_pair(reading.kind), m_routine(reading.routine),
      m_lines(reading.routine.line, reading.routine.body.lastLine()),
      m_isInverted(!reading.trueMeansHit), m_yPointsUp(reading.yPointsUp),
      m_bindings{[reading](const Expression& input) { return givenUnder(reading, input); }}
{
    QList<Probe> probes = probesFor(reading);
    probes.removeIf([](const Probe& probe) {
        return probe.truth() == Relation::Touching || probe.isEdgeToEdge();
    });
    m_probes = spreadOver(probes, sampleCount);
    for (const Probe& probe : std::as_const(m_probes)) {
        const QRectF first = toRectF(bounds(probe.a));
        const QRectF second = toRectF(bounds(probe.b));
        const QPointF a = toPointF(position(probe.a));
        const QPointF b = toPointF(position(probe.b));
        add({{a.x(), a.y(), first.width(), first.height(), b.x(), b.y(), second.width(),
              second.height()},
             first,
             second},
            probe.truth() == Relation::Overlapping);
    }
    m_answer = reading.reply == Reply::Returns ? answerIn(outline.tree()) : std::nullopt;
    gatherWords(pathsGivenUnder(reading));
}

TruthTable::TruthTable(const SourceOutline& outline, const FoundTest& test)
    : m_outline(outline), m_pair(test.pair.value_or(PairKind::Points)),
      m_lines(test.line, test.lastLine), m_answer(test.judged->condition)
{
    constexpr double slack = 1.5; // A lifted test is right to within a pixel.
    const QList<Placement>& placements = test.judged->placements;
    for (const Placement& arranged : placements) {
        QList<QPointF> positions = arranged.positionsToTry();
        positions.removeIf([&](QPointF at) {
            return std::abs(arranged.gapAt(at)) <= slack ||
                   hasEdgesInLine(arranged.fixed.box, arranged.mover.box.translated(at), slack);
        });
        for (const QPointF at : spreadOver(positions, sampleCount / placements.size())) {
            add({{at.x(), at.y()},
                 arranged.fixed.box,
                 arranged.mover.box.translated(at),
                 m_bindings.size()},
                arranged.gapAt(at) < 0);
        }
        m_bindings.append([given = arranged.given](const Expression& input) {
            return given.value(input.name(), input);
        });
    }
    for (const Routine& routine : outline.routines()) {
        m_lines.first = routine.hasLine(test.line) && !routine.name.isEmpty()
                            ? std::max(routine.line, test.line - 8)
                            : m_lines.first;
    }
    QStringList inputs = placements.first().given.keys();
    inputs.sort();
    gatherWords(inputs);
}

std::optional<Expression> TruthTable::answerIn(const Node& tree) const
{
    const Program program = liftProgram(tree, m_outline.dialect());
    std::optional<Expression> answer;
    if (m_routine) {
        for (const Site& site : program.sites) {
            if (site.isReturned && site.line == m_routine->line) {
                answer = m_isInverted ? negated(site.condition) : site.condition;
            }
        }
    } else {
        for (const FoundTest& test : testsIn(program)) {
            answer =
                test.judged && test.lastLine == m_lines.second ? test.judged->condition : answer;
        }
    }
    return answer && canBeWorkedOut(answer->withInputs(m_bindings.first())) ? answer : std::nullopt;
}

void TruthTable::add(const Sample& sample, bool isHit)
{
    const auto index = static_cast<std::size_t>(m_samples.size());
    m_all.set(index);
    m_hits.set(index, isHit);
    m_samples.append(sample);
}

void TruthTable::gatherWords(const QStringList& inputs)
{
    const auto add = [this](const QString& words, const Expression& term) {
        const Column values = valuesOf(term);
        if (!words.contains(u'\n') && !words.isEmpty() && !values.isEmpty() &&
            std::isfinite(values.first())) {
            m_words.append({words, values});
        }
    };
    for (const Expression& comparison : m_answer.value_or(Expression()).comparisons()) {
        const Node* node = nodeAt(comparison.origin());
        for (qsizetype side = 0; side < 2 && node && !node->isMembership() && hasLine(node->line);
             ++side) {
            add(m_outline.textOf((*node)[side]),
                comparison[comparison.origin().isSwapped ? 1 - side : side]);
        }
    }
    // Someone who writes `a[0]` goes on so, even if the function has a name for it.
    const bool writesItems =
        std::ranges::any_of(m_words, [](const auto& each) { return each.first.contains(u'['); });
    const qsizetype ownCount = m_words.size();
    if (m_routine) {
        const Program program = liftProgram(m_outline.tree(), m_outline.dialect());
        for (const QString& local : m_routine->locals) {
            const QList<Expression> values =
                program.assigned.value(u"%1@%2"_s.arg(local).arg(m_routine->line));
            add(local, values.size() == 1 ? values[0] : Expression());
            noteIfMisnamed(local, values);
        }
    }
    const qsizetype namedCount = m_words.size();
    for (const QString& path : inputs) {
        const QString name = spelled(path);
        add(m_outline.isPython() && path.startsWith(ownObjectOf({})) ? u"self"_s + name.sliced(4)
                                                                     : name,
            Expression::input(path));
    }
    if (writesItems) {
        std::rotate(m_words.begin() + ownCount, m_words.begin() + namedCount, m_words.end());
    }
    // Advice in such names would read as nonsense, and be wrong once they are mended.
    m_words.removeIf([this](const auto& each) {
        return std::ranges::any_of(m_misnomers,
                                   [&](const Misnomer& name) { return name.standsIn(each.first); });
    });
}

void TruthTable::noteIfMisnamed(const QString& name, const QList<Expression>& values)
{
    static const QRegularExpression axis(u"^[^xy]*(?<![a-z])([xy])(?![a-z])[^xy]*$"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype shortestWord = 4; // A lone w may be just the next letter.
    if (m_pair != PairKind::Rectangles || values.isEmpty()) {
        return;
    }
    const std::optional<BoxEdge> first = edgeOf(values.first());
    const std::optional<BoxEdge> last = edgeOf(values.last());
    if (!first || !last) {
        return;
    }
    const Role role = meaningOf(name).role;
    const QString otherAxis = isAtY(*last) ? u"x"_s : u"y"_s;
    if ((*first < BoxEdge::Left2) != (*last < BoxEdge::Left2)) {
        m_misnomers.append({name, *last, Misnomer::Kind::GivenTwice});
    } else if ((role == Role::Width || role == Role::Height) && name.size() >= shortestWord) {
        m_misnomers.append({name, *last, Misnomer::Kind::SaysSize});
    } else if (name.size() > 1 && axis.match(name).captured(1).toLower() == otherAxis) {
        m_misnomers.append({name, *last, Misnomer::Kind::SaysOtherAxis});
    }
}

bool TruthTable::canDoWithout(const Expression& comparison) const
{
    const Expression answer = m_answer.value_or(Expression());
    const Bits bits = bitsOf(answer);
    return bitsOf(withReplaced(answer, comparison, Expression::truth(true))) == bits ||
           bitsOf(withReplaced(answer, comparison, Expression::truth(false))) == bits;
}

bool TruthTable::pointsWrongWay(const Expression& comparison) const
{
    const std::optional<int> question = questionOf(comparison);
    if (!question) {
        return false;
    }
    const bool asksForHit = bitsOf(comparison) == bitsOf(*question);
    const auto answerIf = [&](bool yes) {
        return bitsOf(withReplaced(m_answer.value_or(Expression()), comparison,
                                   Expression::truth(yes == asksForHit)));
    };
    return (answerIf(false) & ~answerIf(true)).any();
}

Column TruthTable::valuesOf(const Expression& term) const
{
    QList<Expression> bound;
    for (const Binding& binding : m_bindings) {
        bound.append(term.withInputs(binding));
    }
    Column values;
    values.reserve(m_samples.size());
    for (const Sample& sample : m_samples) {
        values.append(bound.at(sample.binding).valueFor(sample.numbers));
    }
    return values;
}

Bits TruthTable::bitsOf(const Expression& term) const
{
    Bits bits;
    for (std::size_t index = 0; const double value : valuesOf(term)) {
        bits.set(index++, value != 0 && !std::isnan(value));
    }
    return bits;
}

Column TruthTable::valuesOf(BoxEdge edge) const
{
    const auto index = static_cast<std::size_t>(edge);
    Column values;
    for (const Sample& sample : m_samples) {
        const QRectF& box = edge < BoxEdge::Left2 ? sample.first : sample.second;
        values.append(std::array{box.left(), box.top(), box.right(), box.bottom()}.at(index % 4));
    }
    return values;
}

Column TruthTable::middleOf(BoxEdge first, BoxEdge second) const
{
    return combined(valuesOf(first), valuesOf(second),
                    [](double a, double b) { return (a + b) / 2; });
}

Column TruthTable::radiusOf(BoxEdge first, BoxEdge second) const
{
    return combined(valuesOf(first), valuesOf(second),
                    [](double a, double b) { return (b - a) / 2; });
}

std::pair<QString, QString> TruthTable::edgeWordsOf(int question) const
{
    const auto [smaller, larger] = questionEdges.at(static_cast<std::size_t>(question));
    return {wordsFor(valuesOf(smaller)), wordsFor(valuesOf(larger))};
}

Bits TruthTable::bitsOf(int question) const
{
    const auto [smaller, larger] = questionEdges.at(static_cast<std::size_t>(question));
    Bits bits;
    for (std::size_t index = 0;
         const double margin : combined(valuesOf(larger), valuesOf(smaller), difference)) {
        bits.set(index++, margin > 0);
    }
    return bits;
}

std::optional<BoxEdge> TruthTable::edgeOf(const Expression& term) const
{
    const Column values = valuesOf(term);
    for (int index = 0; index <= static_cast<int>(BoxEdge::Bottom2); ++index) {
        if (areEqual(values, valuesOf(static_cast<BoxEdge>(index)))) {
            return static_cast<BoxEdge>(index);
        }
    }
    return std::nullopt;
}

std::optional<int> TruthTable::questionOf(const Expression& comparison) const
{
    const Bits bits = bitsOf(comparison);
    for (int question = 0; question < std::ssize(questionEdges); ++question) {
        if (const Bits asked = bitsOf(question); bits == asked || bits == (asked ^ m_all)) {
            return question;
        }
    }
    return std::nullopt;
}

QString TruthTable::wordsFor(const Column& values) const
{
    for (const auto& [words, own] : m_words) {
        if (areEqual(own, values)) {
            return words;
        }
    }
    for (const auto& [first, one] : m_words) {
        const Column rest = combined(values, one, difference);
        for (const auto& [second, other] : m_words) {
            if (areEqual(rest, other) && !first.contains(u' ')) {
                return first + u" + "_s + second;
            }
        }
    }
    for (const auto& [words, own] : m_words) {
        const Column rest = combined(values, own, difference);
        if (!words.contains(u' ') && !rest.isEmpty() &&
            areEqual(rest, Column(rest.size(), rest.first()))) {
            return words + (rest.first() < 0 ? u" - "_s : u" + "_s) +
                   QString::number(std::abs(rest.first()));
        }
        if (!words.contains(u' ') && areEqual(combined(values, values, sum), own)) {
            return words + u" / 2"_s;
        }
    }
    return {};
}

const Node* TruthTable::nodeAt(const Origin& origin) const
{
    const Node* found = nullptr;
    m_outline.tree().has([&](const Node& node) {
        found = node.is(Node::Kind::Binary) && node.start == origin.start && node.end == origin.end
                    ? &node
                    : found;
        return found != nullptr;
    });
    return found;
}

/// As the first of its comparisons that shows one has it.
TouchRule TruthTable::likelyRule() const
{
    for (const Expression& comparison : m_answer.value_or(Expression()).comparisons()) {
        if (const Node* node = nodeAt(comparison.origin()); node && node->isMembership()) {
            continue; // Its rule is that of `range`, and no choice of the learner's.
        }
        const std::optional<int> question = isOfBoxes() ? questionOf(comparison) : std::nullopt;
        if (question || (!isOfBoxes() && !comparison.is(Op::Equal))) {
            const bool asksForHit =
                question ? bitsOf(comparison) == bitsOf(*question)
                         : (bitsOf(comparison) & m_hits).count() * 2 > m_hits.count();
            return comparison.is(Op::AtMost) == asksForHit ? TouchRule::Counts
                                                           : TouchRule::DoesNotCount;
        }
    }
    return TouchRule::Counts;
}

} // namespace hitbox::lifting
