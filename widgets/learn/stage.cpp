#include "widgets/learn/stage.h"

namespace hitbox {

namespace {

constexpr int distanceRows = 4; // dx, dy, their squares and the root.

} // namespace

Stage::Stage(Document& document, QObject* parent) : Lab(document, parent) {}

void Stage::present(Document& document, const Setting& setting)
{
    m_setting = setting;
    m_screen.reset();
    m_blank = false;
    m_ghosts.clear();
    setDocument(document);
    setTopic(setting.topic);
    setHidesAnswers(setting.answers == Answers::ToReveal);
}

void Stage::uncover()
{
    m_setting = {.topic = m_setting.topic};
    setHidesAnswers(false);
}

void Stage::showScreen(const std::optional<Scene>& screen, bool blank, const QList<Figure>& ghosts)
{
    m_screen = screen;
    m_ghosts = ghosts;
    m_blank = blank;
    refresh();
}

Lab::Mode Stage::mode() const
{
    Mode mode = m_setting.mode;
    mode.editable = mode.editable && !m_screen;
    mode.ruleFixed = mode.ruleFixed || m_screen;
    mode.shapes = mode.shapes && !m_blank;
    return mode;
}

Lab::Analysis Stage::analyse()
{
    Analysis analysis = Lab::analyse();
    Explanation& explanation = analysis.explanation;
    if (m_setting.answers == Answers::UpToDistance && explanation.stepCount() > distanceRows) {
        explanation.steps.resize(distanceRows);
        explanation.bars.clear();
        explanation.marks.removeIf([](const Mark& mark) { return mark.step >= distanceRows; });
    }
    if (m_setting.answers == Answers::Withheld || m_setting.answers == Answers::UpToDistance) {
        explanation = withAnswersHidden(explanation, {});
        explanation.challenge = phrase("Practice", "Your turn");
    } else if (m_setting.answers == Answers::NoRows) {
        explanation = {.introduction =
                           phrase("Practice", "The working appears here once you have chosen.")};
    }
    explanation.marks += m_setting.marks;
    for (const Figure& ghost : std::as_const(m_ghosts)) {
        explanation.marks.append(
            {.what = mark::Outline{toRectF(bounds(ghost)), isCircle(ghost)}, .tone = Tone::First});
    }
    return analysis;
}

} // namespace hitbox
