#pragma once

#include "core/checking/functions/judging/found_test.h"
#include "core/checking/functions/judging/probes.h"
#include "core/checking/functions/lifting/expression.h"

#include <QRectF>

#include <bitset>

namespace hitbox::lifting {

/// One bit for each of a table's scenes.
using Bits = std::bitset<512>;
/// One number for each of them.
using Column = QList<double>;

/// One of the eight edges: left, top, right and bottom of the first shape, and then of the second.
enum class BoxEdge : std::uint8_t { Left1, Top1, Right1, Bottom1, Left2, Top2, Right2, Bottom2 };

/// A top or a bottom edge.
constexpr bool isAtY(BoxEdge edge)
{
    return static_cast<int>(edge) % 2 == 1;
}

/// The four questions, each as the edge that must be the smaller and the one that must be the
/// larger.
inline constexpr std::array<std::pair<BoxEdge, BoxEdge>, 4> questionEdges{
    {{BoxEdge::Left2, BoxEdge::Right1},
     {BoxEdge::Left1, BoxEdge::Right2},
     {BoxEdge::Top2, BoxEdge::Bottom1},
     {BoxEdge::Top1, BoxEdge::Bottom2}}};

/// A variable that holds one of the edges, under a name that says otherwise.
struct Misnomer {
    enum class Kind : std::uint8_t { SaysOtherAxis, SaysSize, GivenTwice };
    QString name;
    BoxEdge edge = BoxEdge::Left1;
    Kind kind = Kind::SaysOtherAxis;

    bool standsIn(const QString& code) const;
};

/// A test's condition with a few hundred scenes, in which to see what each part of it does.
class TruthTable {
public:
    /// Of a function that was run.
    TruthTable(const SourceOutline& outline, const Reading& reading);
    /// Of a lifted test whose shapes are known.
    TruthTable(const SourceOutline& outline, const FoundTest& test);

    const SourceOutline& outline() const { return m_outline; }
    PairKind pair() const { return m_pair; }
    bool isOfBoxes() const
    {
        return m_pair == PairKind::Rectangles || m_pair == PairKind::RectangleAndPoint;
    }
    /// Null for a test that is no function of its own.
    const Routine* routine() const { return m_routine ? &*m_routine : nullptr; }
    bool hasLine(int line) const { return line >= m_lines.first && line <= m_lines.second; }
    bool yPointsUp() const { return m_yPointsUp; }

    /// It says "they collide". Nothing if the lab cannot work it out for itself.
    const std::optional<Expression>& answer() const { return m_answer; }
    /// The same for a changed tree.
    std::optional<Expression> answerIn(const Node& tree) const;
    /// The scenes that the function is asked about, if it was run.
    const QList<Probe>& probes() const { return m_probes; }
    /// For when the real engine does not agree with it.
    void forgetAnswer() { m_answer.reset(); }

    const Bits& all() const { return m_all; }
    const Bits& hits() const { return m_hits; }
    Column valuesOf(const Expression& term) const;
    Bits bitsOf(const Expression& term) const;
    Column valuesOf(BoxEdge edge) const;
    /// Halfway between two opposite edges of one shape, and half the way from one to the other.
    Column middleOf(BoxEdge first, BoxEdge second) const;
    Column radiusOf(BoxEdge first, BoxEdge second) const;
    /// Where question 0 to 3 says yes.
    Bits bitsOf(int question) const;

    std::optional<BoxEdge> edgeOf(const Expression& term) const;
    /// The question that a comparison asks, or asks the opposite of.
    std::optional<int> questionOf(const Expression& comparison) const;
    /// An expression in the learner's own names that has these values. Empty if there is none.
    QString wordsFor(const Column& values) const;
    /// The same for the two edges of question 0 to 3, as questionEdges has them.
    std::pair<QString, QString> edgeWordsOf(int question) const;
    /// The expression in the source that a term came from, or null.
    const Node* nodeAt(const Origin& origin) const;
    TouchRule likelyRule() const;
    const QList<Misnomer>& misnomers() const { return m_misnomers; }
    /// Whether the answer would be the same if this comparison always said yes, or always no.
    bool canDoWithout(const Expression& comparison) const;
    /// Whether it asks one of the four questions, and a yes to that can make the answer no.
    bool pointsWrongWay(const Expression& comparison) const;

private:
    struct Sample {
        Numbers numbers{};
        QRectF first;
        QRectF second;
        qsizetype binding = 0;
    };
    using Binding = std::function<Expression(const Expression& input)>;

    void add(const Sample& sample, bool isHit);
    void noteIfMisnamed(const QString& name, const QList<Expression>& values);
    void gatherWords(const QStringList& inputs);

    const SourceOutline& m_outline;
    PairKind m_pair = PairKind::Rectangles;
    std::optional<Routine> m_routine;
    std::pair<int, int> m_lines;
    bool m_isInverted = false;
    bool m_yPointsUp = false;
    std::optional<Expression> m_answer;
    QList<Probe> m_probes;
    QList<Binding> m_bindings;
    QList<Sample> m_samples;
    QList<Misnomer> m_misnomers;
    Bits m_all;
    Bits m_hits;
    QList<std::pair<QString, Column>>
        m_words; ///< Those that the learner is likeliest to use come first.
};

bool areEqual(const Column& a, const Column& b);
/// Scene by scene.
Column combined(const Column& a, const Column& b, double (*combine)(double, double));

} // namespace hitbox::lifting
