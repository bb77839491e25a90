#include "core/checking/tutor/tracing.h"

#include "core/checking/functions/judging/placement.h"
#include "core/checking/functions/lifting/path.h"
#include "core/topics/mark.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int argumentNote = -1;

void addNoted(const Node& node, bool isWanted, QList<Node>& noted)
{
    const auto isSame = [&node](const Node& other) {
        return other.start == node.start && other.end == node.end;
    };
    if ((isWanted || node.isComparison() || node.isChain()) &&
        std::ranges::none_of(noted, isSame)) {
        noted.append(node);
    }
    if (node.isChain()) {
        for (const auto& [part, parent] : visitsIn(node)) {
            if (parent.isComparison() &&
                !part.has([](const Node& each) { return each.isComparison(); })) {
                addNoted(part, true, noted);
            }
        }
        return;
    }
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        const Node& child = node[index];
        const bool isResult = node.is(Node::Kind::Return) ||
                              (node.is(Node::Kind::Assign, {u""}) && index == 1) ||
                              (node.is(Node::Kind::If) && index == 0);
        // A bare `return` has a value that does not stand in the source.
        if ((!node.is(Node::Kind::Return) || child.start != node.start) &&
            !child.is(Node::Kind::Function)) {
            addNoted(child, isResult || node.isComparison(), noted);
        }
    }
}

class NotedCall {
public:
    NotedCall(const QList<Node>& noted, const QJsonArray& notes)
    {
        for (const auto& entry : notes) {
            const QJsonArray note = entry.toArray();
            const int index = note[0].toInt();
            if (index == argumentNote) {
                arguments.append(oneLine(note[1].toString(), 80));
            } else if (index >= 0 && index < noted.size()) {
                m_values[{noted[index].start, noted[index].end}] = oneLine(note[1].toString(), 80);
            }
        }
    }

    QStringList arguments;

    QString valueOf(const Node& node) const { return m_values.value({node.start, node.end}); }

    /// With its numbers in place of its operands, as far as it got.
    QString comparisonOf(const Node& node) const
    {
        const QString right = valueOf(node.isChain() ? node[1][1] : node[1]);
        const QString left = node.isChain() ? comparisonOf(node[0]) : valueOf(node[0]);
        return right.isEmpty()
                   ? left
                   : QStringList{left, node.isChain() ? node[1].text : node.text, right}.join(u' ');
    }

private:
    QMap<std::pair<int, int>, QString> m_values;
};

QString numberText(double number)
{
    return QString::number(number, 'g', 6);
}

/// With its numbers, and the way round that it was written.
QString comparisonText(const lifting::Expression& term, QPointF at)
{
    const bool swapped = term.origin().isSwapped;
    const QString order =
        (swapped ? u">"_s : u"<"_s) + (term.is(lifting::Op::AtMost) ? u"="_s : QString());
    const qsizetype first = swapped ? 1 : 0;
    return QStringList{numberText(term[first].valueAt(at)),
                       term.is(lifting::Op::Equal) ? u"=="_s : order,
                       numberText(term[1 - first].valueAt(at))}
        .join(u' ');
}

/// Goes through the condition as both languages do: no further than it takes to know the answer.
void addLiftedSteps(const lifting::Expression& term, QPointF at, bool isReached,
                    QList<Trace::Step>& steps)
{
    using lifting::Op;
    if (term.is(Op::And) || term.is(Op::Or)) {
        addLiftedSteps(term[0], at, isReached, steps);
        addLiftedSteps(term[1], at, isReached && term[0].holdsAt(at) == term.is(Op::And), steps);
    } else if (term.is(Op::Not)) {
        addLiftedSteps(term[0], at, isReached, steps);
    } else if (const lifting::Origin& origin = term.origin(); term.isComparison()) {
        Trace::Step step{origin.line, origin.start, origin.end, {}, std::nullopt, true};
        if (isReached) {
            step.value = comparisonText(term, at);
            step.truth = term.holdsAt(at);
        }
        const auto known = origin.end > 0
                               ? std::ranges::find(steps, origin.start, &Trace::Step::start)
                               : steps.end();
        if (known == steps.end()) {
            steps.append(step);
        } else if (isReached) {
            *known = step;
        }
    }
}

} // namespace

QList<Node> nodesToNote(const SourceOutline& outline, const Routine& routine)
{
    QList<Node> noted;
    for (const Routine* called : outline.calledBy(routine)) {
        addNoted(called->body, false, noted);
    }
    return noted;
}

Trace traceOfCall(const Routine& routine, const QList<Node>& noted, const QJsonArray& notes)
{
    const NotedCall call(noted, notes);
    Trace trace{routine.name.isEmpty() ? QString()
                                       : routine.name + u'(' + call.arguments.join(u", "_s) + u')'};
    int comparisonEnd = 0;
    for (const Node& node : noted) {
        const bool compares = node.isComparison() || node.isChain();
        const bool isOperand = node.start < comparisonEnd && !trace.steps.isEmpty() &&
                               node.start >= trace.steps.last().start;
        if (isOperand ||
            (!compares && node.has([](const Node& each) { return each.isComparison(); }))) {
            continue;
        }
        const QString value = call.valueOf(node);
        Trace::Step step{
            node.line,    node.start,
            node.end,     compares && !value.isEmpty() ? call.comparisonOf(node) : value,
            std::nullopt, compares};
        step.truth =
            compares && !value.isEmpty() ? std::optional(value.toLower() == u"true") : std::nullopt;
        comparisonEnd = compares ? node.end : 0;
        trace.steps.append(step);
    }
    std::ranges::stable_sort(trace.steps, {}, &Trace::Step::start);
    return trace;
}

Trace traceOf(const FoundTest& test, Point moved)
{
    const lifting::Placement& shown = test.judged->placements.first();
    const QPointF at = test.judged->at + toPointF(moved);
    QStringList values;
    for (const QString& path : test.judged->condition.inputs()) {
        values.append(lifting::spelled(path) + u"\u00a0=\u00a0"_s +
                      numberText(shown.given.value(path).valueAt(at)));
    }
    Trace trace{values.join(u", "_s)};
    addLiftedSteps(shown.condition, at, true, trace.steps);
    std::ranges::stable_sort(trace.steps, {}, &Trace::Step::line);
    return trace;
}

} // namespace hitbox
