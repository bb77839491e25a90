#include "core/checking/functions/judging/diagnosis.h"
#include "core/mistakes/circle_forms.h"
#include "core/mistakes/rectangle_forms.h"

#include <map>

// Names a mistake by finding a form of it that gives the same answers as the learner's code.

namespace hitbox {
namespace {

template <typename Scene>
class Evidence {
public:
    void add(Scene scene, bool yes) { m_cases.emplace_back(scene, yes); }

    /// A model that allows either answer in half of the scenes shows nothing.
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

    std::optional<Mistake> firstFitting(const auto& forms) const
    {
        const auto found = std::ranges::find_if(
            forms, [this](const auto& form) { return this->fits(form.margin); });
        return found == forms.end() ? std::nullopt : std::optional(found->mistake);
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
bool comparesOnly(const Evidence<Edges>& evidence, const FourComparisons& comparisons)
{
    return evidence.dependsOnlyOn([&](const Edges& edges) {
        std::array<double, 4> signs{};
        std::ranges::transform(comparisons, signs.begin(), [&](EdgeComparison each) {
            return std::clamp(each.margin(edges), -1.0, 1.0); // Edges are whole numbers.
        });
        return signs;
    });
}

/// For code that no form fits: which comparisons its answer can be told from.
std::optional<Mistake> mistakeInWhatIsCompared(const Evidence<Edges>& evidence)
{
    constexpr FourComparisons likeEdges{
        {{Left1, Left2}, {Right1, Right2}, {Top1, Top2}, {Bottom1, Bottom2}}};
    constexpr EdgeComparison nothing{Left1, Left1};
    if (comparesOnly(evidence, likeEdges)) {
        return Mistake::WrongEdge;
    }
    for (std::size_t index = 0; index < rightQuestions.size(); ++index) {
        FourComparisons fewer = rightQuestions;
        fewer.at(index) = nothing;
        if (comparesOnly(evidence, fewer)) {
            return Mistake::ConditionMissing;
        }
    }
    return comparesOnly(evidence, rightQuestions) ? std::optional(Mistake::JoinedWrongly)
                                                  : std::nullopt;
}

std::optional<Mistake> rectangleMistake(const QList<Answered>& answers)
{
    constexpr FourComparisons allInX{
        {{Left1, Left2}, {Left1, Right2}, {Right1, Left2}, {Right1, Right2}}};
    constexpr FourComparisons allInY{
        {{Top1, Top2}, {Top1, Bottom2}, {Bottom1, Top2}, {Bottom1, Bottom2}}};
    Evidence<Edges> evidence;
    for (const auto& [probe, yes] : answers) {
        evidence.add(edgesOf(bounds(probe.a), bounds(probe.b)), yes);
    }
    if (comparesOnly(evidence, allInX) || comparesOnly(evidence, allInY)) {
        return Mistake::OneAxis;
    }
    if (const auto mistake = evidence.firstFitting(rectangleForms())) {
        return mistake;
    }
    const auto mistake = evidence.firstFitting(wrongEdgeForms());
    return mistake ? mistake : mistakeInWhatIsCompared(evidence);
}

std::optional<Mistake> circleMistake(const QList<Answered>& answers)
{
    Evidence<TwoCircles> evidence;
    double furthestYes = 0;
    for (const auto& [probe, yes] : answers) {
        const TwoCircles circles(std::get<Circle>(probe.a), std::get<Circle>(probe.b));
        evidence.add(circles, yes);
        furthestYes = std::max(furthestYes, yes ? circles.distance : 0);
    }
    if (const auto mistake = evidence.firstFitting(circleForms())) {
        return mistake;
    }
    const double threshold = furthestYes + 1e-9; // So that the furthest yes itself is within it.
    const auto withinThreshold = [=](const TwoCircles& each) { return threshold - each.distance; };
    return furthestYes > 0 && evidence.fits(withinThreshold)
               ? std::optional(Mistake::FixedThreshold)
               : std::nullopt;
}

} // namespace

std::optional<Mistake> mistakeInBehaviour(const QList<Answered>& answers, PairKind kind)
{
    constexpr qsizetype leastEvidence = 200;
    const auto yeses = std::ranges::count_if(answers, &Answered::yes);
    if (answers.size() < leastEvidence) {
        return {};
    }
    if (yeses == 0 || yeses == answers.size()) {
        return yeses == 0 ? Mistake::AlwaysNo : Mistake::AlwaysYes;
    }
    if (std::ranges::all_of(answers, &Answered::isWrong)) {
        return Mistake::Inverted;
    }
    return kind == PairKind::Circles ? circleMistake(answers) : rectangleMistake(answers);
}

} // namespace hitbox
