#include "core/learning/question_set.h"

namespace hitbox {
namespace {

constexpr int rightAnswersPerLevel = 5;
constexpr int questionsBeforeReturn = 2;

Recipe recipeAt(Coverage coverage, int index, int level)
{
    using enum QuestionKind;
    constexpr auto round = PairKind::Circles;
    constexpr auto boxes = PairKind::Rectangles;
    QList<Recipe> cycle{{Predict, round},    {Predict, boxes},     {Distance, round},
                        {WhichFails, boxes}, {FromNumbers, round}, {Place, boxes},
                        {Code, round},       {FromNumbers, boxes}, {Place, round},
                        {Code, boxes}};
    cycle.removeIf([coverage](const Recipe& each) {
        return coverage == (each.shapes == round ? Coverage::Rectangles : Coverage::Circles);
    });
    Recipe recipe = cycle[index % cycle.size()];
    recipe.level = level;
    return recipe;
}

} // namespace

Text nameOf(Coverage coverage)
{
    const std::array names{phrase("Practice", "Circles and rectangles"), phrase("Tab", "Circles"),
                           phrase("Tab", "Rectangles")};
    return names.at(static_cast<std::size_t>(coverage));
}

QList<Question> QuestionSet::questions() const
{
    QList<Question> all;
    for (int index = 0; index < count; ++index) {
        Dice dice(seed, index);
        Recipe recipe = recipeAt(coverage, index, (hardestLevel + 1) * index / count);
        recipe.rule = rule;
        recipe.firstEdition = firstEdition;
        all.append(makeQuestion(recipe, dice));
    }
    return all;
}

Drill::Drill(Coord seed, Coverage coverage, std::optional<TouchRule> rule)
    : m_seed(seed), m_coverage(coverage), m_rule(rule)
{
    advance();
}

void Drill::record(const Marking& marking)
{
    ++m_answered;
    if (marking.right) {
        ++m_right;
    } else {
        bringBack(m_question.recipe, marking.mistake);
        m_returns.last().due = m_number + questionsBeforeReturn;
    }
}

void Drill::bringBack(Recipe recipe, std::optional<Mistake> mistake)
{
    recipe.mistake = mistake;
    m_returns.append({0, recipe});
}

void Drill::advance()
{
    m_returning = !m_returns.isEmpty() && m_returns.first().due <= m_number;
    const int level = std::min(hardestLevel, m_right / rightAnswersPerLevel);
    Recipe recipe =
        m_returning ? m_returns.takeFirst().recipe : recipeAt(m_coverage, m_fresh++, level);
    recipe.rule = m_rule;
    Dice dice(m_seed, m_number++);
    m_question = makeQuestion(recipe, dice);
}

} // namespace hitbox
