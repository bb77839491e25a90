#include "core/learning/round.h"

namespace hitbox {

namespace {

/// What has to be worked out, whichever way round the shapes lie.
QList<Coord> sumOf(const Question& question)
{
    const Rectangle a = bounds(question.scene.shapes[0].figure);
    const Rectangle b = bounds(question.scene.shapes[1].figure);
    const Point between =
        position(question.scene.shapes[1].figure) - position(question.scene.shapes[0].figure);
    return {between.x * between.x + between.y * between.y,
            question.kind() == QuestionKind::Distance ? 0 : a.width + b.width};
}

} // namespace

Round::Round(Order order) : m_order(std::move(order)), m_place(-1)
{
    advance();
}

void Round::record(const Marking& marking)
{
    if (!m_isRetry) {
        m_results.append(marking.right);
    }
    if (marking.right) {
        m_missed.remove(m_place);
    } else {
        m_missed[m_place] = m_question.recipe;
        m_missed[m_place].mistake = marking.mistake;
    }
}

void Round::retry()
{
    m_isRetry = true;
    roll(m_missed.value(m_place, m_question.recipe));
}

void Round::advance()
{
    m_isRetry = false;
    if (++m_place < std::min<qsizetype>(m_order.returning.size(), length)) {
        roll(m_order.returning[m_place]);
    } else if (!isOver()) {
        Recipe recipe = recipeAt(m_order.coverage, m_order.number * length + m_place,
                                 std::max(0, m_order.level - 1));
        recipe.firstEdition = m_order.level == 0; // Whole numbers, and nothing is covered up.
        recipe.rule = m_order.course.rule;
        recipe.form = m_order.course.form;
        roll(recipe);
    }
}

Round::Order Round::next() const
{
    Order order = m_order;
    ++order.seed;
    ++order.number;
    order.level = std::min(levels - 1, level() + (right() >= length - 1 ? 1 : 0));
    order.returning = m_order.returning.mid(length) + m_missed.values();
    return order;
}

/// Easy questions have few sums to choose from, so one that has been asked is rolled again.
void Round::roll(const Recipe& recipe)
{
    constexpr int mostRolls = 40;
    for (int rolls = 0; rolls < mostRolls; ++rolls) {
        Dice dice(m_order.seed, m_rolled++);
        m_question = makeQuestion(recipe, dice);
        if (!m_asked.contains(sumOf(m_question))) {
            break;
        }
    }
    m_asked.append(sumOf(m_question));
}

Text hintFor(const Question& question)
{
    const bool isRound = question.recipe.shapes == PairKind::Circles;
    if (question.kind() == QuestionKind::Code) {
        return phrase(
            "Practice",
            "Try each choice in your head: first on shapes that are far apart, and then on shapes that only just touch.");
    }
    if (question.kind() == QuestionKind::Distance) {
        return phrase("Practice",
                      "Find dx and dy first. Square both, add them, and take the root.");
    }
    if (question.kind() == QuestionKind::Place && isRound) {
        return phrase(
            "Practice",
            "Work out how far apart the centres must be. Then look for a dx and a dy whose squares add up to the square of that.");
    }
    if (isRound) {
        return phrase(
            "Practice",
            "Work out the distance between the centres with Pythagoras, and compare it with the two radii added up.");
    }
    return phrase(
        "Practice",
        "The right edge is x plus the width, and the bottom edge is y plus the height. Work those out for both rectangles, and go through the rows one by one.");
}

} // namespace hitbox
