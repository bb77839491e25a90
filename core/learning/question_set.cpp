#include "core/learning/question_set.h"

namespace hitbox {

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
        recipe.rule = course.rule;
        recipe.form = course.form;
        recipe.firstEdition = firstEdition;
        all.append(makeQuestion(recipe, dice));
    }
    return all;
}

} // namespace hitbox
