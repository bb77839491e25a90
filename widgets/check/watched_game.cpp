#include "widgets/check/watched_game.h"

#include "widgets/canvas/viewport.h"
#include "widgets/check/engine_thread.h"

namespace hitbox {

struct RunningGame {
    std::atomic_bool cancelled = false;
    std::optional<GameRun> run;
};

namespace {

constexpr qsizetype framesKept = 1800;
constexpr int mostFramesAtOnce = 4;

AnyFigure figureOf(const DrawnShape& shape)
{
    const QRectF& box = shape.box;
    const Point size = rounded({box.width(), box.height()});
    if (size.x == 0 || size.y == 0) {
        return rounded(box.center());
    }
    if (shape.isRound && size.x == size.y) {
        return Circle{rounded(box.center()), std::max<Coord>(1, qRound(box.width() / 2))};
    }
    const Point corner = rounded(box.topLeft());
    return Rectangle{corner.x, corner.y, size.x, size.y};
}

} // namespace

WatchedGame::WatchedGame(Document& document, QObject* parent)
    : Lab(document, parent), m_clock(new FrameClock(this))
{
    connect(m_clock, &FrameClock::framesDue, this, [this](int count) {
        play(QList<GameInput>(std::min(count, mostFramesAtOnce), m_input));
    });
}

WatchedGame::~WatchedGame()
{
    stop();
}

void WatchedGame::start(const std::shared_ptr<const WiredGame>& game, const GameFinding& finding)
{
    stop();
    m_game = game;
    m_running = std::make_shared<RunningGame>();
    m_frames.clear();
    m_end.reset();
    m_dropped = 0;
    m_wanted = finding.shapes;
    m_input = {finding.inputs.value(finding.inputs.size() - 1).mouse};
    play(finding.inputs.isEmpty() ? QList{m_input} : finding.inputs);
}

void WatchedGame::stop()
{
    m_clock->setRunning(false);
    m_job.cancel();
    if (const auto running = std::exchange(m_running, nullptr)) {
        running->cancelled = true;
        engineThread()->start([running] { running->run.reset(); });
    }
}

Lab::Mode WatchedGame::mode() const
{
    return {.editable = false, .hint = Text(), .game = true, .closeUp = m_scene.world.area()};
}

void WatchedGame::seek(int frame)
{
    m_clock->setRunning(false);
    showFrame(std::clamp(frame, firstFrame(), std::max(firstFrame(), lastFrame())) - m_dropped);
}

void WatchedGame::stepForward()
{
    if (frame() < lastFrame()) {
        seek(frame() + 1);
    } else {
        m_clock->setRunning(false);
        play({m_input});
    }
}

void WatchedGame::setRunning(bool running)
{
    m_clock->setRunning(running && !hasEnded());
    if (running) {
        m_wanted.clear();
    }
    refresh();
}

Text WatchedGame::status() const
{
    if (m_end && frame() >= lastFrame()) {
        if (m_end->error && m_end->error->kind == RunError::Kind::NeverEnds) {
            return phrase("Game",
                          "The next frame never ends. Look for a loop whose condition stays true.");
        }
        return !m_end->error ? phrase("Game", "The program has come to its end.")
                             : phrase("Game", "The next frame ends in an error: %1")
                                   .with(oneLine(m_end->error->message, 120));
    }
    Text words = phrase("Game", "The lab sees no test of two shapes in this frame.");
    if (m_answer) {
        words = phrase("Game", "Your test of these two says %1.").with(yesOrNo(*m_answer));
    } else if (m_explained.isValid()) {
        words = phrase("Game", "The lab sees no answer of your test for these two.");
    }
    return m_frames.value(m_shown).stopped
               ? symbols("%1 %2", words, phrase("Game", "Your game has stopped itself."))
               : words;
}

/// While the engine is busy, time passes unplayed.
void WatchedGame::play(const QList<GameInput>& inputs)
{
    if (m_job.isRunning() || !m_running || hasEnded()) {
        return;
    }
    using Played = std::pair<QList<GameFrame>, std::optional<GameEnd>>;
    const auto work = [running = m_running, game = m_game, inputs]() -> Played {
        GameRun& run =
            running->run ? *running->run : running->run.emplace(*game, running->cancelled);
        const QList<GameFrame> frames = run.play(inputs);
        return {frames, run.end()};
    };
    const auto show = [this](const Played& played) {
        const bool wasStopped = !m_frames.isEmpty() && m_frames.last().stopped;
        m_frames += played.first;
        m_end = played.second;
        const qsizetype tooMany = std::max<qsizetype>(0, m_frames.size() - framesKept);
        m_frames.remove(0, tooMany);
        m_dropped += static_cast<int>(tooMany);
        const auto stopping = std::ranges::find_if(played.first, &GameFrame::stopped);
        const bool stops = stopping != played.first.end() && !wasStopped;
        if (m_end || stops) {
            m_clock->setRunning(false);
        }
        const auto framesAfter = stops ? played.first.end() - stopping : 1;
        showFrame(static_cast<int>(std::max<qsizetype>(0, m_frames.size() - framesAfter)));
    };
    m_job.run(work, show, engineThread());
}

void WatchedGame::showFrame(int index)
{
    m_shown = index;
    const GameFrame frame = m_frames.value(index);
    if (m_rate != frame.framesPerSecond) {
        m_clock->setFramesPerSecond(m_rate = frame.framesPerSecond);
    }
    const QSize size = frame.size.expandedTo({1, 1}).toSize();
    m_scene = {.world = {size.width(), size.height()}};
    choosePair();
    refresh();
}

/// The scene has the pair first, and then all else but the background and the mouse.
void WatchedGame::choosePair()
{
    m_explained = {};
    m_answer.reset();
    m_hitboxes.clear();
    if (m_frames.isEmpty()) {
        return;
    }
    const GameFrame& frame = m_frames.at(m_shown);
    const QList<Meeting> meetings = meetingsIn(*m_game, m_frames, m_shown);
    const auto isWanted = [this](const Meeting& each) {
        return std::ranges::all_of(m_wanted, [&](DrawnShape::Key key) { return each.isOf(key); });
    };
    const auto best = std::ranges::min_element(meetings, {}, [&](const Meeting& each) {
        return std::pair(!isWanted(each), each.gaps().first);
    });
    QList<DrawnShape> pair;
    if (best != meetings.end() && isWanted(*best)) {
        pair = {best->first[0], best->second[0]};
        m_answer = m_game->tests[best->made->test].answersWhole ? std::optional(best->made->answer)
                                                                : std::nullopt;
    } else {
        std::ranges::copy_if(
            frame.shapes, std::back_inserter(pair),
            [this](const DrawnShape& shape) { return m_wanted.contains(shape.key); });
    }
    // The player is the one that is in the most tests.
    std::ranges::stable_sort(pair, std::greater(), [&](const DrawnShape& shape) {
        return std::ranges::count_if(meetings,
                                     [&](const Meeting& each) { return each.isOf(shape.key); });
    });
    for (const DrawnShape& shape : std::as_const(pair)) {
        const AnyFigure figure = figureOf(shape);
        m_scene.shapes.append({freeName(m_scene, figure, m_scene.count()), figure});
    }
    m_scene.rule = usualRule(m_scene.shapes);
    m_explained = pair.size() == 2 ? ordered(m_scene, 0, 1) : PairIndex();
    for (const DrawnShape& shape : frame.shapes) {
        const bool isBackground =
            shape.box.width() >= frame.size.width() && shape.box.height() >= frame.size.height();
        if (!isBackground && shape.key.site != DrawnShape::mouseSite &&
            std::ranges::count(pair, shape.key, &DrawnShape::key) == 0) {
            m_scene.shapes.append({{}, figureOf(shape)});
        }
    }
    for (const TestMade& made : frame.tests) {
        m_hitboxes += made.test >= 0 && made.test < m_game->tests.size()
                          ? hitboxesOf(m_game->tests[made.test], made)
                          : QList<DrawnShape>();
    }
}

Lab::Analysis WatchedGame::analyse()
{
    Analysis analysis{m_explained, {}, QList<bool>(m_scene.count(), false)};
    if (m_explained.isValid()) {
        const Pair pair = pairAt(m_scene, m_explained);
        analysis.explanation = topicFor(pair.kind(), {}).explain(pair);
        analysis.colliding[0] = analysis.colliding[1] =
            analysis.explanation.verdict.value_or(Verdict()).collides;
    }
    if (isRunning()) {
        analysis.explanation.marks.clear();
    }
    for (const DrawnShape& hitbox : std::as_const(m_hitboxes)) {
        analysis.explanation.marks.append(
            {.what = mark::Outline{hitbox.box, hitbox.isRound}, .tone = Tone::Distance});
    }
    return analysis;
}

} // namespace hitbox
