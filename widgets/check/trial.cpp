#include "widgets/check/trial.h"

#include "core/checking/answer_limits.h"
#include "core/topics/parts/shape_marks.h"

namespace hitbox {
namespace {

/// The steps before this are the items of the checklist.
constexpr int firstStrayStep = 10;

Probe withoutSecondPosition(const Probe& probe)
{
    return {probe.a, movedTo(probe.b, {})};
}

/// The two shapes, and room to drag the second clear of the first on each side.
std::optional<Rectangle> closeUpOf(const Scene& scene)
{
    if (scene.count() != 2) {
        return std::nullopt;
    }
    const Rectangle first = bounds(scene.shapes[0].figure);
    const Rectangle second = bounds(scene.shapes[1].figure);
    const Coord gap = std::max(first.width, first.height) / 4 + 1;
    const Rectangle around = grown(first, second.width + gap, second.height + gap);
    return shared(united(around, second), scene.extent());
}

} // namespace

Trial::Trial(Document& document, QObject* parent)
    : Lab(document, parent), m_checker(new Checker(this))
{
    connect(m_checker, &Checker::checked, this, &Trial::showReport);
    connect(m_checker, &Checker::refused, this, [this](const Text& reason) {
        clear();
        emit refused(reason);
    });
    connect(m_checker, &Checker::answered, this,
            [this](const Probe& asked, const Replies& replies, const Trace& trace) {
                if (asked == probe()) {
                    m_replies = replies;
                    m_trace = trace;
                    refresh();
                }
            });
    connect(m_checker, &Checker::tutored, this, [this](const Tutoring& tutoring) {
        if (m_report && !m_checking) {
            m_tutoring = tutoring;
            refresh();
            emit tutored();
        }
    });
    connect(m_checker, &Checker::limitsFound, this,
            [this](const Probe& asked, const QList<Figure>& places) {
                if (withoutSecondPosition(asked) == m_limitsOf) {
                    m_limits = places;
                    refresh();
                }
            });
}

void Trial::check(const Project& project, const Intent& intent,
                  const std::optional<Reading>& reading)
{
    m_checking = true;
    m_stale = false;
    m_project = project;
    m_intent = intent;
    m_checker->check(project, intent, reading);
    emit reported();
}

void Trial::clear()
{
    m_checking = false;
    m_report.reset();
    m_tutoring.reset();
    m_trace = {};
    m_picked = -1;
    m_closeUp.reset();
    document().startOver({});
    emit reported();
}

Text Trial::located(int line, const Text& text) const
{
    const SourceLine place = m_project.lineAt(line);
    if (place.line == 0) {
        return text;
    }
    return m_project.files.size() > 1
               ? phrase("Check", "%1, line %2: %3").with(oneLine(place.file, 30), place.line, text)
               : phrase("Json", "Line %1: %2").with(place.line, text);
}

QList<Hint> Trial::hints() const
{
    const FoundTest* test = liftedTest();
    const Finding finding = m_report ? m_report->finding : Finding::Undecided;
    const bool hasFault = test ? test->verdict > TestVerdict::Right && !isAccepted()
                               : finding == Finding::Wrong || finding == Finding::NoAnswer;
    if (!m_tutoring || !m_report || !(hasFault || m_report->game)) {
        return {};
    }
    return hintsFrom(*m_tutoring, test ? test->mistake : m_report->namedMistake(),
                     [this](int line) { return m_project.lineAt(line).line; });
}

int Trial::stepOfComparison(int start) const
{
    const QList<Checklist::Comparison> all =
        m_tutoring ? m_tutoring->checklist.comparisons : QList<Checklist::Comparison>();
    const auto found = std::ranges::find(all, start, &Checklist::Comparison::start);
    return found == all.end()
               ? noStep
               : found->item.value_or(firstStrayStep + static_cast<int>(found - all.begin()));
}

/// The edges of each comparison, which show while it is pointed at. An item that is missing shows
/// those that it should have.
QList<Mark> Trial::comparisonMarks() const
{
    const Checklist list = m_tutoring ? m_tutoring->checklist : Checklist();
    QList<Mark> marks;
    const auto addEdge = [&](int shape, Side side, int step) {
        marks.append(edgeMark(bounds(scene().shapes.at(shape).figure), side,
                              shape == 0 ? Tone::First : Tone::Second, step));
    };
    if (pairKind() != PairKind::Rectangles && pairKind() != PairKind::RectangleAndPoint) {
        const QPointF from = toPointF(position(scene().shapes.at(0).figure));
        const QPointF to = toPointF(position(scene().shapes.at(1).figure));
        const QPointF corner(to.x(), from.y());
        // In the order of the checklist: dx, dy, the distance, the radii, and the comparison.
        for (int step = 0;
             const QLineF& line : {QLineF(from, corner), QLineF(corner, to), QLineF(from, to),
                                   QLineF(from, to), QLineF(from, to)}) {
            marks.append({.what = mark::Line{line},
                          .tone = Tone::Distance,
                          .step = step++,
                          .onRequest = true});
        }
        marks.removeAt(3);
        return list.items.isEmpty() ? QList<Mark>() : marks;
    }
    for (const Checklist::Comparison& comparison : list.comparisons) {
        for (const int edge : comparison.edges) {
            constexpr std::array sides{Side::Left, Side::Top, Side::Right, Side::Bottom};
            addEdge(edge / 4, sides.at(static_cast<std::size_t>(edge % 4)),
                    stepOfComparison(comparison.start));
        }
    }
    for (int step = 0; step < list.items.size(); ++step) {
        if (list.items[step].state != Checklist::Item::State::Almost) {
            addEdge(0, allSides.at(static_cast<std::size_t>(step)), step);
            addEdge(1, opposite(allSides.at(static_cast<std::size_t>(step))), step);
        }
    }
    return marks;
}

bool Trial::hasScene() const
{
    if (const FoundTest* test = liftedTest()) {
        return static_cast<bool>(test->saysYes);
    }
    return m_report && !m_report->game &&
           (m_report->counterexample || m_report->finding == Finding::Right);
}

Lab::Mode Trial::mode() const
{
    // A lifted test has the sizes of the program, and a target's place may be a number in it.
    return {.hint = Text(), .onlyMoves = liftedTest() ? 1 : noShape, .closeUp = m_closeUp};
}

const FoundTest* Trial::liftedTest() const
{
    const bool isLifted = m_report && m_picked >= 0 && !m_report->tests[m_picked].wasRun();
    return isLifted ? &m_report->tests[m_picked] : nullptr;
}

void Trial::acceptDifference()
{
    m_accepted.insert(m_picked);
    emit reported();
}

void Trial::setStale(bool stale)
{
    if (std::exchange(m_stale, stale) != stale) {
        emit staleChanged();
    }
}

void Trial::showReport(const Report& report, const SourceOutline& outline)
{
    if (!std::exchange(m_checking, false)) {
        return;
    }
    m_report = report;
    m_outline = outline;
    m_accepted.clear();
    if (report.game) {
        pick(-1);
        return;
    }
    // What running the code found comes first, and else the worst news.
    const QList<FoundTest>& tests = report.tests;
    const auto first = report.reading ? std::ranges::find_if(tests, &FoundTest::wasRun)
                                      : std::ranges::max_element(tests, {}, &FoundTest::verdict);
    pick(first == tests.end() || report.finding == Finding::Crashes
             ? -1
             : static_cast<int>(first - tests.begin()));
}

void Trial::pick(int test)
{
    m_picked = test;
    m_replies.reset();
    m_limitsOf.reset();
    const FoundTest* lifted = liftedTest();
    m_trace = {};
    m_limits.clear();
    m_tutoring.reset();
    const auto isPoint = [](const Shape& shape) {
        return std::holds_alternative<Point>(shape.figure);
    };
    if (lifted && lifted->saysYes && std::ranges::none_of(lifted->scene.shapes, isPoint)) {
        const Point start = position(lifted->scene.shapes.at(1).figure);
        const Probe shown{lifted->scene.shapes.at(0).figure.toFigure(),
                          lifted->scene.shapes.at(1).figure.toFigure()};
        m_limits = placesWhereAnswerChanges(shown, [&](const QList<Probe>& probes) {
            QList<std::optional<bool>> answers;
            for (const Probe& probe : probes) {
                answers.append(lifted->saysYes(position(probe.b) - start));
            }
            return answers;
        });
    }
    if (m_report && m_report->game) {
        m_checker->tutorGame(m_project, m_intent, *m_report->game);
    } else if (m_report) {
        m_checker->tutor(m_outline, *m_report, lifted ? std::optional(*lifted) : std::nullopt);
    }
    const Scene shown = lifted ? lifted->scene : sceneOfRun();
    m_closeUp = closeUpOf(shown);
    document().startOver(shown);
    emit reported();
}

Scene Trial::sceneOfRun() const
{
    if (!m_report || !m_report->reading || !hasScene()) {
        return {};
    }
    const Scene usual = startingScene(m_report->reading->kind);
    const Probe shown = m_report->counterexample.value_or(
        fitted({usual.shapes[0].figure.toFigure(), usual.shapes[1].figure.toFigure()},
               *m_report->reading));
    Scene scene = Example{{}, shown.a, shown.b}.scene();
    scene.rule = m_report->rule();
    return scene;
}

std::optional<Probe> Trial::probe() const
{
    if (!m_report || !m_report->reading || scene().count() != 2) {
        return std::nullopt;
    }
    // A size that the code cannot be told about would make right code look wrong.
    const Probe shown{scene().shapes[0].figure.toFigure(), scene().shapes[1].figure.toFigure()};
    return fitted(shown, *m_report->reading) == shown ? std::optional(shown) : std::nullopt;
}

void Trial::documentChanged()
{
    if (const FoundTest* test = liftedTest()) {
        if (test->saysYes && scene().count() == 2) {
            const Point start = position(test->scene.shapes[1].figure);
            const Point at = position(scene().shapes[1].figure);
            m_replies = Replies{{{test->saysYes(at - start)}}};
            m_trace = traceOf(*test, at - start);
        }
        refresh();
        return;
    }
    const std::optional<Probe> now = probe();
    if (!now || withoutSecondPosition(*now) != m_limitsOf) {
        m_limits.clear();
        m_limitsOf.reset();
    }
    if (!now) {
        m_replies.reset();
    } else {
        m_checker->ask(*now);
        const bool faulty = m_report && (m_report->finding == Finding::Wrong ||
                                         m_report->finding == Finding::NoAnswer);
        if (faulty && !m_limitsOf && !document().isDragging()) {
            m_limitsOf = withoutSecondPosition(*now);
            m_checker->findLimits(*now);
        }
    }
    refresh();
}

Lab::Analysis Trial::analyse()
{
    Analysis analysis = Lab::analyse();
    if (!analysis.pair.isValid()) {
        return analysis;
    }
    // What the code does is the point here, so the working stays off the canvas.
    const Pair pair = pairAt(scene(), analysis.pair);
    QList<Mark>& marks = analysis.explanation.marks;
    marks = comparisonMarks();
    for (const Figure& place : std::as_const(m_limits)) {
        const Rectangle box = bounds(place);
        const bool isFirst = &place == &m_limits.constFirst();
        marks.append({.what = mark::Outline{QRectF(toPointF(Point{box.x, box.y}),
                                                   toPointF(Point{box.right(), box.bottom()})),
                                            std::holds_alternative<Circle>(place)},
                      .tone = Tone::Second,
                      .label = isFirst ? phrase("Check", "here the answer changes") : Text()});
    }
    for (const auto& [shape, tone] :
         {std::pair{&pair.first, Tone::First}, {&pair.second, Tone::Second}}) {
        marks += liftedTest() ? QList<Mark>() : coordinateMarks(shape->figure, tone);
    }
    return analysis;
}

int Trial::faultLine(int guess) const
{
    return m_tutoring && m_tutoring->repair ? m_tutoring->repair->changes.first().line : guess;
}

} // namespace hitbox
