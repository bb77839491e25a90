#include "core/checking/playing/wiring.h"

#include "core/projects/edit.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qsizetype mostValues = 16;

struct Script {
    SourceFile file;
    const Node& tree;
    int linesBefore = 0;
    QList<Edit> edits;

    QString textOf(const Node& node) const
    {
        return file.text.mid(node.start, node.end - node.start);
    }
};

bool isGeometryCall(const Node& node)
{
    static const QRegularExpression name(u"^(collide[A-Z]\\w+|colliderect|collidepoint)$"_s);
    return node.is(Node::Kind::Call) && node[0].name().contains(name);
}

bool isQuestion(const Node& node)
{
    return node.isOrdering() || isGeometryCall(node);
}

bool isLogic(const Node& node)
{
    return node.isAndOr() || node.is(Node::Kind::Unary, {u"not"});
}

/// `a`, `a.x` or `xs[i]`, which can be read once more without changing anything.
bool isPlainValue(const Node& node)
{
    const bool isPath =
        node.is(Node::Kind::Name) || node.is(Node::Kind::Member) || node.is(Node::Kind::Index);
    return isPath && node.line == node.lastLine() && !node.has([](const Node& part) {
        return part.is(Node::Kind::Call) || part.is(Node::Kind::Assign) ||
               part.is(Node::Kind::Unknown);
    });
}

/// What `and`, `or` and `not` join.
QList<const Node*> operandsOf(const Node& node)
{
    QList<const Node*> operands;
    for (const Node& child : isLogic(node) ? node.children : QList<Node>()) {
        operands += operandsOf(child);
    }
    return isLogic(node) ? operands : QList{&node};
}

/// Puts one test's wire into the script that has it.
class TestWiring {
public:
    TestWiring(Script& script, const FoundTest& found) : m_script(script), m_test{found}
    {
        findConditions(script.tree, script.tree);
    }

    std::optional<WiredTest> wire(qsizetype id)
    {
        if (m_conditions.isEmpty()) {
            return std::nullopt;
        }
        for (const Node* condition : std::as_const(m_conditions)) {
            gatherValues(*condition, false);
        }
        const Node& first = *m_conditions.first();
        const QList<const Node*> operands = operandsOf(first);
        const bool isOneCall = operands.size() == 1 && isGeometryCall(*operands[0]);
        const bool hasNoGuards =
            std::ranges::all_of(operands, [](const Node* each) { return isQuestion(*each); }) &&
            (isOneCall || operands.size() == m_test.found.comparisonCount);
        m_test.canBeForced = m_conditions.size() == 1;
        m_test.answersWhole = m_test.canBeForced && hasNoGuards;

        const QString reader =
            m_script.file.dialect == Dialect::Python ? u"lambda: "_s : u"() => "_s;
        const QString readers = m_test.valueNames.isEmpty()
                                    ? QString()
                                    : reader + m_test.valueNames.join(u", "_s + reader);
        m_script.edits.append({first.start, first.start,
                               u" hitboxLabTest(%1, [%2], "_s.arg(QString::number(id), readers)});
        m_script.edits.append({first.end, first.end, u")"_s});
        return m_test;
    }

private:
    bool isOfTest(const Node& node) const
    {
        const int line = node.line + m_script.linesBefore;
        return isQuestion(node) && line >= m_test.found.line && line <= m_test.found.lastLine;
    }

    /// The smallest expressions that hold the test's questions, without the guards around them.
    void findConditions(const Node& node, const Node& scope)
    {
        const auto asks = [this](const Node& part) {
            return part.has([this](const Node& each) { return isOfTest(each); });
        };
        if (isOfTest(node) ||
            (isLogic(node) && std::ranges::all_of(node.children, asks) && node.isAndOr())) {
            m_conditions.append(&node);
            m_scope = &scope;
            return;
        }
        for (const Node& child : node.children) {
            findConditions(child, node.is(Node::Kind::Function) ? node : scope);
        }
    }

    void gatherValues(const Node& node, bool isCalculated)
    {
        if (isPlainValue(node)) {
            addValue(node, isCalculated);
            return;
        }
        const bool isPower = node.is(Node::Kind::Binary, {u"**", u"^"}) ||
                             (node.is(Node::Kind::Call) && node[0].name() == u"pow");
        m_test.hasNumbers |=
            !isPower && std::ranges::count(node.children, Node::Kind::Number, &Node::kind) > 0;
        if (node.is(Node::Kind::Call)) {
            static const QStringList ofNumbers{u"dist"_s, u"abs"_s, u"sqrt"_s,
                                               u"sq"_s,   u"pow"_s, u"hypot"_s};
            if (node[0].is(Node::Kind::Member) &&
                node[0][0].name().compare(u"math", Qt::CaseInsensitive) != 0) {
                gatherValues(node[0][0], false);
            }
            for (const Node& argument : node.children.sliced(1)) {
                gatherValues(argument, ofNumbers.contains(node[0].name()) || isGeometryCall(node));
            }
        } else if (!node.is(Node::Kind::Function) && !node.is(Node::Kind::Comprehension)) {
            for (const Node& child : node.children) {
                gatherValues(child, node.isOrdering() || node.is(Node::Kind::Binary,
                                                                 {u"+", u"-", u"*", u"/", u"**"}));
            }
        }
    }

    /// For a name that is worked out just before the test, such as `dx`, what it is worked out
    /// from.
    void addValue(const Node& node, bool isCalculated)
    {
        const QString name = m_script.textOf(node);
        if (m_seen.contains(name) || name.contains(u'\n') ||
            m_test.valueNames.size() >= mostValues) {
            return;
        }
        m_seen.append(name);
        const Node* worked = nullptr;
        for (const Visit& visit :
             m_scope->is(Node::Kind::Function) || m_script.file.dialect == Dialect::Python
                 ? visitsIn(*m_scope)
                 : std::vector<Visit>()) {
            const Node& each = visit.node;
            if (each.is(Node::Kind::Assign, {u""}) && each.end <= node.start &&
                m_script.textOf(each[0]) == name) {
                worked = &each[1];
            }
        }
        const qsizetype countBefore = m_test.valueNames.size();
        const bool isOfTwo =
            worked && std::ranges::count_if(visitsIn(*worked), [](const Visit& visit) {
                          return isPlainValue(visit.node) && !visit.isCalled() &&
                                 !isPlainValue(visit.parent);
                      }) >= 2;
        if (isOfTwo || (worked && isPlainValue(*worked))) {
            gatherValues(*worked, isCalculated);
        }
        if (m_test.valueNames.size() == countBefore && !isOfTwo) {
            m_test.valueNames.append(name);
            m_test.isCalculated.append(isCalculated && node.start < m_conditions.first()->end);
        }
    }

    Script& m_script;
    WiredTest m_test;
    QList<const Node*> m_conditions;
    const Node* m_scope = nullptr;
    QStringList m_seen;
};

void wireDrawings(Script& script, int& sites)
{
    static const QStringList drawing =
        u"rect square ellipse circle point image rectb circ circb elli ellib pset blt"_s.split(
            u' ');
    for (const auto& [node, parent] : visitsIn(script.tree)) {
        if (node.is(Node::Kind::Call) && node.children.size() > 1 &&
            drawing.contains(node[0].name()) && !node[1].is(Node::Kind::Field) &&
            !node[1].is(Node::Kind::Unknown)) {
            script.edits.append(
                {node[1].start, node[1].start, u"hitboxLabSite(%1, "_s.arg(++sites)});
            script.edits.append({node[1].end, node[1].end, u")"_s});
        }
    }
}

/// Whether the node gives something a value whatever the answer is.
bool storesBothAnswers(const Node& node, const std::function<bool(const Node&)>& isTheTest)
{
    const auto assigns = [](const Node& part) { return part.is(Node::Kind::Assign, {u""}); };
    return (assigns(node) && node[1].has(isTheTest)) ||
           (node.is(Node::Kind::If) && node[0].has(isTheTest) && node[1].has(assigns) &&
            node[2].has(assigns));
}

/// How the source names a function.
struct Mentions {
    int calls = 0;
    int firstCallAt = 0;
    int dropped = 0; ///< Calls whose answer goes nowhere.
    int namedAt = 0; ///< Where it stands without being called or handed on.
    bool isHandedOn = false;

    void note(const Visit& visit, const QString& function, int line)
    {
        const auto& [node, parent] = visit;
        if (node.is(Node::Kind::Call) && node[0].name() == function && !function.isEmpty()) {
            firstCallAt = calls++ == 0 ? line : firstCallAt;
            dropped += parent.is(Node::Kind::Block) ? 1 : 0;
        } else if ((node.name() == function || node.is(Node::Kind::Text, {function})) &&
                   !visit.isCalled()) {
            const bool isDefined = parent.is(Node::Kind::Assign) && visit.isChild(0);
            const bool isOnlyNamed = parent.is(Node::Kind::If) || parent.is(Node::Kind::Block) ||
                                     isLogic(parent) || parent.isComparison();
            namedAt = isOnlyNamed ? line : namedAt;
            isHandedOn |= !isDefined && !isOnlyNamed;
        }
    }
};

/// Fills in what the source shows of how the test is called.
void findUses(WiredTest& test, const std::vector<Script>& scripts)
{
    const QString& function = test.found.function;
    static const QRegularExpression calledByLibrary(
        u"^(setup|draw|update|constructor|__\\w+__|(mouse|key|touch|double|window|device)[A-Z]\\w+|on\\w+|)$"_s);
    Mentions mentions;
    bool onlyAnswers = false;
    for (const Script& script : scripts) {
        const auto isTheTest = [&](const Node& node) {
            const int line = node.line + script.linesBefore;
            return (node.is(Node::Kind::Call) && node[0].name() == function &&
                    !function.isEmpty()) ||
                   (isQuestion(node) && line >= test.found.line && line <= test.found.lastLine);
        };
        for (const Visit& visit : visitsIn(script.tree)) {
            const Node& node = visit.node;
            test.isOverwritten |= storesBothAnswers(node, isTheTest);
            onlyAnswers |= node.is(Node::Kind::Return) && node.has(isTheTest);
            mentions.note(visit, function, node.line + script.linesBefore);
        }
    }
    const auto [calls, firstCallAt, dropped, namedAt, isHandedOn] = mentions;
    test.calledAt = firstCallAt;
    test.isNeverCalled = calls == 0 && !isHandedOn && !function.contains(calledByLibrary);
    test.isDropped = calls > 0 && dropped == calls && onlyAnswers;
    if (calls == 0 || function.contains(calledByLibrary)) {
        test.calledAt = namedAt > 0 && test.isNeverCalled ? namedAt : test.found.line;
    }
}

} // namespace

bool isPlayable(const Project& project)
{
    static const QRegularExpression sketch(uR"(\bfunction\s+draw\s*\(|\.draw\s*=)"_s);
    static const QRegularExpression setsUp(uR"(\bsetup\b)"_s);
    static const QRegularExpression pyxel(uR"(\b(import|from) pyxel\b[\s\S]*\binit\()"_s);
    const QString source = project.joined();
    return project.dialect() == Dialect::Python
               ? source.contains(pyxel)
               : source.contains(sketch) && source.contains(setsUp);
}

WiredGame wired(const Project& project, const QList<Node>& trees, const QList<FoundTest>& tests)
{
    WiredGame game{project};
    std::vector<Script> scripts;
    int lines = 0;
    for (const SourceFile& file : project.scripts()) {
        scripts.push_back({file, trees.at(std::ssize(scripts)), lines});
        lines += static_cast<int>(file.text.count(u'\n')) + 1;
    }
    int sites = 0;
    for (Script& script : scripts) {
        int wiredUpTo = 0;
        for (const FoundTest& found : tests) {
            // Of two tests in one condition, the first stands for both.
            if (auto test = found.line > wiredUpTo
                                ? TestWiring(script, found).wire(game.tests.size())
                                : std::nullopt) {
                findUses(*test, scripts);
                game.tests.append(*test);
                wiredUpTo = found.lastLine;
            }
        }
        wireDrawings(script, sites);
        game.scripts.append(
            {edited(script.file.text, script.edits), script.file.dialect, script.file.name});
    }
    return game;
}

} // namespace hitbox
