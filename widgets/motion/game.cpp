#include "widgets/motion/game.h"

#include "core/activities/control.h"
#include "core/activities/moment_words.h"
#include "core/activities/passing.h"
#include "core/scene/neighbours.h"

namespace hitbox {
namespace {

/// With a border of a quarter of its size, for the labels.
Rectangle roomAround(Rectangle box)
{
    const Coord border = std::max(box.width, box.height) / 4 + 1;
    return grown(box, border, border);
}

/// Room for all that the lines of one frame are about, with their arrows.
Rectangle roomAround(const QList<Moment>& moments)
{
    Rectangle box = bounds(moments.last().scene.shapes.first().figure);
    bool first = true;
    Coord border = 40;
    for (const Moment& moment : moments) {
        const Shape& subject = moment.scene.shapes.at(moment.subject);
        if (moment.subject != 0 || !hasBullets(moment.scene.onHit)) {
            box = std::exchange(first, false) ? bounds(subject.figure)
                                              : united(box, bounds(subject.figure));
        }
        border = moment.beat == Beat::Turn ? 80 : border;
    }
    return grown(box, border, border);
}

} // namespace

Game::Game(Document& document, QObject* parent)
    : Lab(document, parent), m_run(document.scene()), m_clock(new FrameClock(this))
{
    connect(m_clock, &FrameClock::framesDue, this, &Game::playFrames);
}

Lab::Mode Game::mode() const
{
    const bool atStart = m_run.frame() == 0 && !isRunning();
    Mode mode{.editable = atStart && !m_dodge && !m_fixedLevel,
              .speeds = !m_dodge,
              .marks = (!m_dodge && !m_fixedLevel) || (!isRunning() && !atStart),
              .hint = Text(),
              .game = true,
              .costumes = m_dodge || m_fixedLevel};
    if (const int hit = m_run.findings().hit; hit != noShape && !isRunning() && !atStart) {
        mode.closeUp = roomAround(
            united(bounds(scene().shapes[0].figure), bounds(scene().shapes[hit].figure)));
    }
    if (atStart && scene().count() > 0 && !m_fixedLevel) {
        mode.hint =
            m_dodge
                ? phrase("Play", "Click the ghost, then dodge with the mouse or the arrow keys.")
                : phrase("Play", "Drag a round knob to set the speed.");
    }
    if (reacts()) {
        addReaction(mode);
    }
    return mode;
}

void Game::addReaction(Mode& mode) const
{
    mode.marks = mode.editable || moment() || (!isRunning() && m_run.frame() > 0);
    mode.costumes = !endsAtAHit(scene().onHit);
    mode.closeUp = moment() ? std::optional(roomAround(m_moments)) : std::nullopt;
    if (moment()) {
        const Text words = describe(*moment(), sceneBeforeMoment());
        mode.hint =
            m_moment == 0 ? phrase("Play", "%1 Go on with “Next line”.").with(words) : words;
    } else if (!mode.editable) {
        mode.hint = standing().ending;
    }
}

bool Game::isOver() const
{
    const bool endsNow =
        m_dodge || (m_fixedLevel && !reacts()) || m_run.scene().onHit == OnHit::SmallSteps;
    return (endsNow && m_run.findings().hit != noShape) ||
           !standingOf(m_run.scene(), document().scene()).ending.isEmpty();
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
    if (m_line != LoopLine::Move && m_line != LoopLine::Test && !moment() && !isOver()) {
        m_run.step();
    }
    showWholeFrame();
}

void Game::stepLine()
{
    m_clock->setRunning(false);
    if (reacts()) {
        nextMoment();
        return;
    }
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

void Game::nextMoment()
{
    if (m_moment + 1 < m_moments.size()) {
        ++m_moment;
    } else if (isOver()) {
        showWholeFrame();
        return;
    } else {
        m_run.step();
        m_moments = m_run.moments();
        m_moment = 0;
        m_line = LoopLine::None;
    }
    refresh();
}

const Scene& Game::sceneBeforeMoment() const
{
    return m_moment == 0 ? m_run.previousScene() : m_moments[m_moment - 1].scene;
}

bool Game::stepIntoAHit()
{
    const int was = m_run.frame();
    const bool walks = controlOf(m_run.scene()) == Control::RunAndJump && m_run.lastFrame() == 0;
    if (!m_run.mostTellingHit()) {
        m_run.seek(m_run.lastFrame());
        // A walker is on the floor from the start, so it is sent to the right to find a wall too.
        const int most = (walks ? 1 : 10) * framesPerSecond;
        for (int played = 0; played < most && (walks || !m_run.hadHit(m_run.frame())); ++played) {
            m_run.step(walks ? std::optional(Point{keySpeed, 0}) : std::nullopt);
        }
    }
    const std::optional<int> hit = m_run.mostTellingHit();
    seek(hit ? *hit - 1 : was);
    if (hit) {
        stepLine();
    }
    return hit.has_value();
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
        if (isOver() || (found.hit != noShape && !wasHit && !reacts()) ||
            (found.passedThrough != noShape && !m_dodge)) {
            m_clock->setRunning(false);
        }
    }
    showWholeFrame();
}

void Game::showWholeFrame()
{
    m_moments.clear();
    m_moment = 0;
    m_testsMade = std::max(0, scene().count() - 1);
    if (isRunning() || m_run.frame() == 0) {
        m_line = LoopLine::None;
    } else {
        const bool stops = reacts() ? isOver() : m_run.findings().hit != noShape;
        m_line = stops ? LoopLine::Stop : LoopLine::Draw;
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

Lab::Analysis Game::analyseReaction()
{
    const Scene& now = scene();
    Analysis analysis{.colliding = QList<bool>(now.count(), false)};
    const int subject = moment() ? moment()->subject : 0;
    int other = moment() ? moment()->other : m_run.findings().hit;
    const bool met = other != noShape;
    const bool isTested =
        subject != 0 || !hasBullets(now.onHit); // A gun is tested against nothing.
    if (!isTested) {
        analysis.explanation = {
            .verdict = Verdict(),
            .introduction = phrase("Play", "The test appears here when a bullet has its turn.")};
    } else if (!met && now.count() > 1 && !isRunning()) {
        other = nearestNeighbour(now, subject);
    }
    if (other != noShape) {
        const PairIndex tested = ordered(now, subject, other);
        Pair pair = pairAt(now, tested);
        pair.rule = ruleInPlay(now);
        analysis.colliding[subject] = analysis.colliding[other] =
            met && collides(relation(pair.first.figure, pair.second.figure), pair.rule);
        if (!isRunning()) {
            analysis.pair = tested;
            analysis.explanation = topicFor(pair.kind()).explain(pair);
            // The test's own lines would hide the few pixels that a step is about.
            analysis.explanation.marks =
                moment() ? momentMarks(*moment(), sceneBeforeMoment()) : QList<Mark>();
        }
    }
    if (isRunning()) {
        analysis.explanation = {
            .verdict = Verdict(),
            .introduction = phrase(
                "Play",
                "Pause to see the test of one frame.")}; // Hits come and go too fast to read.
    }
    return analysis;
}

Lab::Analysis Game::analyse()
{
    if (reacts() && !mode().editable && m_run.findings().passedThrough == noShape) {
        return analyseReaction();
    }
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
                        m_run.findings().hit == noShape &&
                        (m_line == LoopLine::Draw || m_line == LoopLine::Stop);
    analysis.explanation =
        passed ? explainPassing(m_run, analysis.pair) : topicFor(pair, {}).explain(pair);
    for (int index = 1; index <= m_testsMade && m_run.findings().hit != noShape; ++index) {
        analysis.colliding[index] =
            collides(relation(now.shapes[0].figure, now.shapes[index].figure), now.rule);
        analysis.colliding[0] = analysis.colliding[0] || analysis.colliding[index];
    }
    return analysis;
}

} // namespace hitbox
