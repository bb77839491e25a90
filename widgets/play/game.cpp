#include "widgets/play/game.h"

#include "core/activities/passing.h"
#include "core/scene/neighbours.h"

namespace hitbox {

Game::Game(Document& document, QObject* parent)
    : Lab(document, parent), m_run(document.scene()), m_clock(new FrameClock(this))
{
    connect(m_clock, &FrameClock::framesDue, this, &Game::playFrames);
}

Lab::Mode Game::mode() const
{
    const bool atStart = m_run.frame() == 0 && !isRunning();
    Mode mode{.editable = atStart && !m_dodge,
              .speeds = !m_dodge,
              .marks = !m_dodge || (!isRunning() && !atStart),
              .hint = Text()};
    if (atStart && scene().count() > 0) {
        mode.hint =
            m_dodge ? phrase("Play", "Click the blue ball, then dodge with mouse or arrow keys.")
                    : phrase("Play", "Drag a round knob to set the speed.");
    }
    return mode;
}

void Game::setRunning(bool running)
{
    if (running != isRunning()) {
        document().commitDrag();
        m_clock->setRunning(running && scene().count() > 0);
        showWholeFrame();
    }
}

void Game::restart()
{
    m_clock->setRunning(false);
    m_run = Run(document().scene());
    showWholeFrame();
}

void Game::seek(int frame)
{
    m_clock->setRunning(false);
    m_run.seek(frame);
    showWholeFrame();
}

void Game::stepFrame()
{
    m_clock->setRunning(false);
    if (m_line != LoopLine::Move && m_line != LoopLine::Test && !isOver()) {
        m_run.step();
    }
    showWholeFrame();
}

void Game::stepLine()
{
    m_clock->setRunning(false);
    const bool midFrame = m_line == LoopLine::Move || m_line == LoopLine::Test;
    if (!midFrame && !isOver()) {
        m_run.step();
        m_line = LoopLine::Move;
        m_testsMade = 0;
    } else if (midFrame && m_testsMade < scene().count() - 1) {
        m_line = LoopLine::Test;
        ++m_testsMade;
    } else {
        showWholeFrame();
        return;
    }
    refresh();
}

void Game::documentChanged()
{
    restart();
}

void Game::playFrames(int count)
{
    for (int played = 0; played < count && isRunning(); ++played) {
        const bool wasHit = m_run.findings().hit != noShape;
        m_run.step(m_steering ? m_steering() : std::nullopt);
        const Findings& found = m_run.findings();
        // It stops on every new hit, which also means that a verdict never flashes by.
        if ((found.hit != noShape && !wasHit) || (found.passedThrough != noShape && !m_dodge)) {
            m_clock->setRunning(false);
        }
    }
    showWholeFrame();
}

void Game::showWholeFrame()
{
    m_testsMade = std::max(0, scene().count() - 1);
    if (isRunning() || m_run.frame() == 0) {
        m_line = LoopLine::None;
    } else {
        m_line = m_run.findings().hit != noShape ? LoopLine::Stop : LoopLine::Draw;
    }
    refresh();
}

int Game::chooseRival() const
{
    const Findings& found = m_run.findings();
    if (m_line == LoopLine::Test) {
        return m_testsMade;
    }
    if (mode().editable && selected() > 0) {
        return selected();
    }
    if (found.hit != noShape) {
        return found.hit;
    }
    if (found.passedThrough != noShape && !isRunning()) {
        return found.passedThrough;
    }
    // While it runs, the panel keeps to one pair long enough to be read.
    const bool keep =
        isRunning() && scene().has(m_rival) && m_run.frame() - m_rivalSince < framesPerSecond;
    return keep ? m_rival : nearestNeighbour(scene(), 0);
}

Lab::Analysis Game::analyse()
{
    const Scene& now = scene();
    Analysis analysis{.colliding = QList<bool>(now.count(), false)};
    const int rival = now.count() < 2 ? noShape : chooseRival();
    if (std::exchange(m_rival, rival) != rival || m_run.frame() < m_rivalSince) {
        m_rivalSince = m_run.frame();
    }
    if (rival == noShape) {
        return analysis;
    }
    analysis.pair = ordered(now, 0, rival);
    const Pair pair = pairAt(now, analysis.pair);
    const bool passed = rival == m_run.findings().passedThrough &&
                        (m_line == LoopLine::Draw || m_line == LoopLine::Stop);
    analysis.explanation = passed ? explainPassing(m_run, analysis.pair)
                                  : topicsFor(pair.kind()).first().explain(pair);
    for (int index = 1; index <= m_testsMade && m_run.findings().hit != noShape; ++index) {
        analysis.colliding[index] =
            collides(relation(now.shapes[0].figure, now.shapes[index].figure), now.rule);
        analysis.colliding[0] = analysis.colliding[0] || analysis.colliding[index];
    }
    return analysis;
}

} // namespace hitbox
