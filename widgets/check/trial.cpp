#include "widgets/check/trial.h"

#include "core/topics/shape_marks.h"

namespace hitbox {
namespace {

Probe withoutSecondPosition(const Probe& probe)
{
    return {probe.a, movedTo(probe.b, {})};
}

} // namespace

Trial::Trial(Document& document, QObject* parent)
    : Lab(document, parent), m_checker(new Checker(this))
{
    connect(m_checker, &Checker::checked, this, &Trial::showReport);
    connect(m_checker, &Checker::answered, this,
            [this](const Probe& asked, const Replies& replies) {
                if (asked == probe()) {
                    m_replies = replies;
                    refresh();
                }
            });
    connect(m_checker, &Checker::mapped, this, [this](const Probe& asked, const ErrorMap& map) {
        if (withoutSecondPosition(asked) == m_mapped) {
            m_map = map;
            refresh();
        }
    });
}

void Trial::check(const QString& source, Dialect dialect, const std::optional<Reading>& reading)
{
    m_checking = true;
    m_checker->check(source, dialect, reading);
    emit reported();
}

void Trial::clear()
{
    m_checking = false;
    m_report.reset();
    document().startOver({});
    emit reported();
}

bool Trial::hasScene() const
{
    return m_report && (m_report->counterexample || m_report->finding == Finding::Right);
}

Lab::Mode Trial::mode() const
{
    return {.hint = Text()};
}

void Trial::showReport(const Report& report)
{
    if (!std::exchange(m_checking, false)) {
        return;
    }
    m_report = report;
    m_replies.reset();
    m_mapped.reset();
    Scene scene;
    if (report.reading && hasScene()) {
        const Scene usual = startingScene(report.reading->kind);
        const Probe shown = report.counterexample.value_or(
            fitted({usual.shapes[0].figure, usual.shapes[1].figure}, *report.reading));
        scene = Example{{}, shown.a, shown.b}.scene();
        scene.rule = report.rule();
    }
    document().startOver(scene);
    emit reported();
}

std::optional<Probe> Trial::probe() const
{
    if (!m_report || !m_report->reading || scene().count() != 2) {
        return std::nullopt;
    }
    // A size that the code cannot be told about would make right code look wrong.
    const Probe shown{scene().shapes[0].figure, scene().shapes[1].figure};
    return fitted(shown, *m_report->reading) == shown ? std::optional(shown) : std::nullopt;
}

void Trial::documentChanged()
{
    const std::optional<Probe> now = probe();
    if (!now || withoutSecondPosition(*now) != m_mapped) {
        m_map = {};
        m_mapped.reset();
    }
    if (!now) {
        m_replies.reset();
    } else {
        m_checker->ask(*now);
        const bool faulty = m_report && (m_report->finding == Finding::Wrong ||
                                         m_report->finding == Finding::NoAnswer);
        if (faulty && !m_mapped && !document().isDragging()) {
            m_mapped = withoutSecondPosition(*now);
            m_checker->map(*now, scene().extent());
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
    // The map is the point here, so the working stays off the canvas.
    const Pair pair = pairAt(scene(), analysis.pair);
    QList<Mark>& marks = analysis.explanation.marks;
    marks = {
        {.what = mark::Cells{m_map.missedHits, mark::Cells::Fill::Hatched}, .tone = Tone::Overlap},
        {.what = mark::Cells{m_map.falseHits, mark::Cells::Fill::Tinted}, .tone = Tone::Distance},
        {.what = mark::Cells{m_map.noAnswers, mark::Cells::Fill::Tinted}, .tone = Tone::Plain}};
    for (const auto& [shape, tone] :
         {std::pair{&pair.first, Tone::First}, {&pair.second, Tone::Second}}) {
        marks += isCircle(shape->figure) ? centreMarks(position(shape->figure), tone)
                                         : cornerMarks(bounds(shape->figure), tone);
    }
    marks.append({.what = mark::Dot{toPointF(position(pair.second.figure))}});
    return analysis;
}

} // namespace hitbox
