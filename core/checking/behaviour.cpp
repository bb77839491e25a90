#include "core/checking/mistake_models.h"
#include "core/checking/mistakes.h"

#include "core/topics/mark.h"

#include <map>

using namespace Qt::StringLiterals;

// Each known mistake is a model: a small test of its own. A model gives a margin, which is positive
// for yes and negative for no. At zero it allows either, because < and ≤ are equally likely.

namespace hitbox {
namespace {

/// Left, right, top and bottom of the first rectangle, and then of the second.
using Edges = std::array<double, 8>;

/// edges[greater] > edges[lesser]
struct Comparison {
    std::size_t greater;
    std::size_t lesser;

    double margin(const Edges& edges) const { return edges.at(greater) - edges.at(lesser); }
};

using Questions = std::array<Comparison, 4>;

constexpr Questions rightQuestions{{{1, 4}, {5, 0}, {3, 6}, {7, 2}}};
constexpr Questions sameSides{{{0, 4}, {1, 5}, {2, 6}, {3, 7}}};
constexpr Questions xEdges{{{0, 4}, {0, 5}, {1, 4}, {1, 5}}};
constexpr Questions yEdges{{{2, 6}, {2, 7}, {3, 6}, {3, 7}}};

double allOf(const Questions& questions, const Edges& edges)
{
    return std::min({questions[0].margin(edges), questions[1].margin(edges),
                     questions[2].margin(edges), questions[3].margin(edges)});
}

double overlapOf(const Edges& edges)
{
    return allOf(rightQuestions, edges);
}

template <typename Scene>
class Evidence {
public:
    void add(Scene scene, bool yes) { m_cases.emplace_back(scene, yes); }

    bool fits(const auto& model) const
    {
        std::size_t undecided = 0;
        for (const auto& [scene, yes] : m_cases) {
            const double margin = model(scene);
            if (margin != 0 && (margin > 0) != yes) {
                return false;
            }
            undecided += margin == 0 ? 1 : 0;
        }
        return 2 * undecided < m_cases.size();
    }

    /// Whether scenes that have the same `traits` always get the same answer.
    bool dependsOnlyOn(const auto& traits) const
    {
        std::map<decltype(traits(std::declval<Scene>())), bool> seen;
        return std::ranges::all_of(m_cases, [&](const auto& each) {
            return seen.emplace(traits(each.first), each.second).first->second == each.second;
        });
    }

private:
    std::vector<std::pair<Scene, bool>> m_cases;
};

/// Whether the answer follows from how these comparisons turn out, in whatever way.
bool comparesOnly(const Evidence<Edges>& evidence, const Questions& comparisons)
{
    return evidence.dependsOnlyOn([&](const Edges& edges) {
        std::array<double, 4> signs{};
        std::ranges::transform(comparisons, signs.begin(), [&](Comparison each) {
            return std::clamp(each.margin(edges), -1.0, 1.0); // Edges are whole numbers.
        });
        return signs;
    });
}

/// The margin for the point being within the rectangle whose edges start at `box`.
double inside(const Edges& e, std::size_t x, std::size_t y, std::size_t box)
{
    return std::min({e.at(x) - e.at(box), e.at(box + 1) - e.at(x), e.at(y) - e.at(box + 2),
                     e.at(box + 3) - e.at(y)});
}

bool testsCorners(const Evidence<Edges>& evidence)
{
    for (unsigned corners = 1; corners < 256; ++corners) {
        const auto model = [corners](const Edges& edges) {
            double best = -1;
            for (std::size_t corner = 0; corner < 8; ++corner) {
                const std::size_t own = corner / 4 * 4;
                best = (corners >> corner & 1U) != 0
                           ? std::max(best, inside(edges, own + corner % 2,
                                                   own + 2 + corner / 2 % 2, 4 - own))
                           : best;
            }
            return best;
        };
        if (evidence.fits(model)) {
            return true;
        }
    }
    // Or an edge of one within the other's span, on each axis by itself.
    const auto within = [](const Edges& e, std::size_t own, std::size_t other) {
        const auto edge = [&](std::size_t at) {
            return std::min(e.at(at) - e.at(other), e.at(other + 1) - e.at(at));
        };
        return std::max(edge(own), edge(own + 1));
    };
    return evidence.fits(
        [&](const Edges& e) { return std::min(within(e, 0, 4), within(e, 2, 6)); });
}

QString sizeMistake(const Evidence<Edges>& evidence)
{
    // Each of w1, h1, w2, h2 is replaced by any of the four.
    for (std::size_t choice = 0; choice < 256; ++choice) {
        const auto source = [choice](std::size_t size) { return choice >> (2 * size) & 3U; };
        const auto model = [&](const Edges& edges) {
            Edges changed = edges;
            for (std::size_t size = 0; size < 4; ++size) {
                changed.at(2 * size + 1) = edges.at(2 * size) + edges.at(2 * source(size) + 1) -
                                           edges.at(2 * source(size));
            }
            return overlapOf(changed);
        };
        if (evidence.fits(model)) {
            const bool sameAxis = source(0) % 2 == 0 && source(1) % 2 == 1 && source(2) % 2 == 0 &&
                                  source(3) % 2 == 1;
            return sameAxis ? u"shared-size"_s : u"width-as-height"_s;
        }
    }
    return {};
}

QString anchorMistake(const Evidence<Edges>& evidence)
{
    const auto shifted = [](double x, double y) {
        return [x, y](Edges e) {
            for (std::size_t at = 0; at < 8; at += 2) {
                const double by = (e.at(at + 1) - e.at(at)) * (at % 4 == 0 ? x : y);
                e.at(at) -= by;
                e.at(at + 1) -= by;
            }
            return overlapOf(e);
        };
    };
    if (evidence.fits(shifted(0.5, 0.5))) {
        return u"centre-for-corner"_s;
    }
    return evidence.fits(shifted(0, 1)) ? u"y-up"_s : QString();
}

/// Each question kept, reversed or dropped, and the answers joined in one of four ways.
struct LogicModel {
    std::array<int, 4> signs;
    bool orWithin; ///< The two questions of an axis.
    bool orBetween;

    double operator()(const Edges& edges) const
    {
        const auto join = [](std::optional<double> a, std::optional<double> b, bool any) {
            if (!a || !b) {
                return a ? a : b;
            }
            return std::optional(any ? std::max(*a, *b) : std::min(*a, *b));
        };
        const auto asked = [&](std::size_t index) {
            return signs.at(index) == 0
                       ? std::nullopt
                       : std::optional(signs.at(index) * rightQuestions.at(index).margin(edges));
        };
        return join(join(asked(0), asked(1), orWithin), join(asked(2), asked(3), orWithin),
                    orBetween)
            .value_or(0);
    }

    QString mistake() const
    {
        const auto reversed = std::ranges::count(signs, -1);
        if (std::ranges::count(signs, 0) > 0) {
            return u"condition-missing"_s;
        }
        if (reversed == 0) {
            return u"and-or-swapped"_s;
        }
        return reversed == 4 ? u"half-negation"_s : u"sign-reversed"_s;
    }
};

QString logicMistake(const Evidence<Edges>& evidence)
{
    constexpr std::array signs{1, 0, -1};
    for (std::size_t choice = 0; choice < std::size_t{81} * 4; ++choice) {
        const LogicModel model{{signs.at(choice % 3), signs.at(choice / 3 % 3),
                                signs.at(choice / 9 % 3), signs.at(choice / 27 % 3)},
                               choice / 81 % 2 == 1,
                               choice / 162 == 1};
        if (evidence.fits(model)) {
            return model.mistake();
        }
    }
    return {};
}

QString slipOf(Comparison comparison)
{
    if (comparison.greater / 2 % 2 != comparison.lesser / 2 % 2) {
        return u"x-with-y"_s;
    }
    return comparison.greater / 4 == comparison.lesser / 4 ? u"wrong-shape"_s : u"wrong-edge"_s;
}

/// One or two of the questions compare other edges than they should.
QString edgeMistake(const Evidence<Edges>& evidence)
{
    for (const auto& [first, second] : {std::pair<std::size_t, std::size_t>{0, 0},
                                        {1, 1},
                                        {2, 2},
                                        {3, 3},
                                        {0, 1},
                                        {2, 3},
                                        {0, 2},
                                        {1, 3},
                                        {0, 3},
                                        {1, 2}}) {
        for (std::size_t choice = 0; choice < (first == second ? 64U : 4096U); ++choice) {
            Questions questions = rightQuestions;
            questions.at(second) = {choice / 64 % 8, choice / 512};
            questions.at(first) = {choice % 8, choice / 8 % 8};
            if (evidence.fits([&](const Edges& edges) { return allOf(questions, edges); })) {
                return slipOf(questions.at(first));
            }
        }
    }
    return {};
}

QString rectangleMistake(const QList<Answered>& answers)
{
    Evidence<Edges> evidence;
    for (const auto& [probe, yes] : answers) {
        const QRectF a = toRectF(bounds(probe.a));
        const QRectF b = toRectF(bounds(probe.b));
        evidence.add(
            {a.left(), a.right(), a.top(), a.bottom(), b.left(), b.right(), b.top(), b.bottom()},
            yes);
    }
    const auto holds = [](const Edges& e, std::size_t own) {
        return std::min(inside(e, own, own + 2, 4 - own), inside(e, own + 1, own + 3, 4 - own));
    };
    if (evidence.fits([&](const Edges& e) { return holds(e, 0); }) ||
        evidence.fits([&](const Edges& e) { return holds(e, 4); }) ||
        evidence.fits([&](const Edges& e) { return std::max(holds(e, 0), holds(e, 4)); })) {
        return u"only-inside"_s;
    }
    if (testsCorners(evidence)) {
        return u"corners-only"_s;
    }
    if (comparesOnly(evidence, xEdges) || comparesOnly(evidence, yEdges)) {
        return u"one-axis"_s;
    }
    for (const auto find : {logicMistake, anchorMistake, sizeMistake, edgeMistake}) {
        if (QString id = find(evidence); !id.isEmpty()) {
            return id;
        }
    }
    if (comparesOnly(evidence, sameSides)) {
        return u"wrong-edge"_s;
    }
    for (std::size_t index = 0; index < rightQuestions.size(); ++index) {
        Questions fewer = rightQuestions;
        fewer.at(index) = {0, 0};
        if (comparesOnly(evidence, fewer)) {
            return u"condition-missing"_s;
        }
    }
    return comparesOnly(evidence, rightQuestions) ? u"joined-wrongly"_s : QString();
}

QString circleMistake(const QList<Answered>& answers)
{
    Evidence<TwoCircles> evidence;
    double furthestYes = 0;
    for (const auto& [probe, yes] : answers) {
        const TwoCircles circles(std::get<Circle>(probe.a), std::get<Circle>(probe.b));
        evidence.add(circles, yes);
        furthestYes = std::max(furthestYes, yes ? circles.distance : 0);
    }
    using C = const TwoCircles&;
    for (const auto& [id, model] : circleModels()) {
        if (evidence.fits(model)) {
            return id;
        }
    }
    return furthestYes > 0 && evidence.fits([&](C c) { return furthestYes + 1e-9 - c.distance; })
               ? u"fixed-threshold"_s
               : QString();
}

} // namespace

QString mistakeInBehaviour(const QList<Answered>& answers, PairKind kind)
{
    constexpr qsizetype leastEvidence = 200;
    const auto yeses = std::ranges::count_if(answers, &Answered::yes);
    if (answers.size() < leastEvidence) {
        return {};
    }
    if (yeses == 0 || yeses == answers.size()) {
        return yeses == 0 ? u"always-no"_s : u"always-yes"_s;
    }
    if (std::ranges::all_of(answers, &Answered::isWrong)) {
        return u"inverted"_s;
    }
    return kind == PairKind::Circles ? circleMistake(answers) : rectangleMistake(answers);
}

} // namespace hitbox
