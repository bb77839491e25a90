#include "widgets/stage/stage.h"

#include "core/activities/motion.h"
#include "core/scene/neighbours.h"
#include "core/topics/pairs/light.h"

namespace hitbox {

Stage::Stage(Document& document, QObject* parent) : Lab(document, parent) {}

void Stage::present(Document& document, const Setting& setting)
{
    m_setting = setting;
    m_screen.reset();
    m_overlay = {};
    setDocument(document);
    setTopic(setting.topic);
    setHidesAnswers(setting.answers == Answers::ToReveal);
}

void Stage::setOverlay(std::function<QList<Mark>(const Scene&)> overlay)
{
    m_overlay = std::move(overlay);
    refresh();
}

void Stage::uncover(bool keepRule)
{
    m_setting = {.mode = {.hint = Text(), .ruleFixed = keepRule},
                 .topic = m_setting.topic,
                 .besideAnAnswer = true};
    setHidesAnswers(false);
}

void Stage::showScreen(const std::optional<Screen>& screen)
{
    m_screen = screen;
    refresh();
}

Lab::Mode Stage::mode() const
{
    Mode mode = m_setting.mode;
    mode.editable = mode.editable && !m_screen;
    mode.ruleFixed = mode.ruleFixed || m_screen;
    mode.shapes = mode.shapes && !(m_screen && m_screen->blank);
    return mode;
}

Lab::Analysis Stage::analyseLastTest(const Screen& screen) const
{
    Analysis analysis{.pair = ordered(screen.drawn, 0, 1),
                      .colliding = QList<bool>(screen.drawn.count(), false)};
    Explanation& explanation = analysis.explanation;
    if (!screen.tested) {
        explanation.introduction = phrase("Loop", "The game has not tested anything yet.");
        return analysis;
    }
    const Scene& tested = *screen.tested;
    const int hit = testFrame(tested.shapes, tested).hit;
    analysis.pair = ordered(tested, 0, hit == noShape ? nearestNeighbour(tested, 0) : hit);
    const Pair pair = pairAt(tested, analysis.pair);
    explanation = topicFor(pair.kind(), m_setting.topic).explain(pair);
    if (tested == screen.drawn) {
        analysis.colliding = collidingShapes(tested);
    }
    // The screen is often a frame behind the test, and the working would then hang in the air.
    explanation.marks.clear();
    for (const AnyFigure& ghost : screen.ghosts) {
        explanation.marks.append({.what = ghostOf(ghost), .tone = Tone::First});
    }
    for (const int index : {analysis.pair.first, analysis.pair.second}) {
        if (const AnyFigure& figure = tested.shapes[index].figure;
            figure != screen.drawn.shapes[index].figure) {
            explanation.marks.append(
                {.what = ghostOf(figure), .label = phrase("Loop", "tested here"), .side = {0, 1}});
        }
    }
    return analysis;
}

Lab::Analysis Stage::analyse()
{
    if (m_setting.hasLamp) {
        return {{0, 1},
                explainLight(pairAt(scene(), {0, 1}), position(scene().shapes.last().figure)),
                QList<bool>(scene().count(), false)};
    }
    Analysis analysis = m_screen ? analyseLastTest(*m_screen) : Lab::analyse();
    Explanation& explanation = analysis.explanation;
    if (const int last = explanation.stepOf(Row::Distance);
        m_setting.answers == Answers::UpToDistance && last != noStep) {
        explanation.steps.resize(last + 1);
        explanation.bars.clear();
        explanation.marks.removeIf([last](const Mark& mark) { return mark.step > last; });
    }
    if (m_setting.answers == Answers::Withheld || m_setting.answers == Answers::UpToDistance) {
        explanation = withAnswersHidden(explanation, {});
        explanation.challenge = phrase("Practice", "Your turn");
    } else if (m_setting.answers == Answers::NoRows) {
        explanation = {.introduction =
                           phrase("Practice", "The working appears here once you have chosen.")};
    }
    // Lines and spans that run up to a cover would give away what is under it.
    if (!explanation.verdict && !m_setting.marks.isEmpty()) {
        explanation.marks.removeIf(
            [](const Mark& mark) { return !std::holds_alternative<mark::Dot>(mark.what); });
    }
    explanation.marks += m_overlay ? m_overlay(scene()) : m_setting.marks;
    explanation.besideAnAnswer = m_setting.besideAnAnswer;
    return analysis;
}

} // namespace hitbox
