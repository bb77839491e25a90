#include "core/checking/games/pair_view.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

/// With as many decimals as it takes not to look equal to the other.
QString numberText(double value, double other)
{
    constexpr int mostDecimals = 6;
    if (std::isnan(value)) {
        return u"NaN"_s;
    }
    int decimals = value == std::round(value) ? 0 : 1;
    while (decimals < mostDecimals && value != other &&
           QString::number(value, 'f', decimals).toDouble() ==
               QString::number(other, 'f', decimals).toDouble()) {
        ++decimals;
    }
    return QString::number(value, 'f', decimals);
}

/// A comparison that fails is written with its sign struck through.
QString valuesOf(const Site& site, const Record& record)
{
    static const QHash<QString, QString> signs{{u"<"_s, u"<≮"_s},  {u">"_s, u">≯"_s},
                                               {u"<="_s, u"≤≰"_s}, {u">="_s, u"≥≱"_s},
                                               {u"=="_s, u"=≠"_s}, {u"!="_s, u"≠="_s}};
    if (record.hasShapes()) {
        return {};
    }
    return u"%1 %2 %3"_s.arg(numberText(record.values[0], record.values[1]),
                             signs.value(site.sign).mid(record.answer ? 0 : 1, 1),
                             numberText(record.values[1], record.values[0]));
}

QStringList shapesOf(const Record& record)
{
    QStringList shapes;
    for (const auto& [kind, box] : record.shapes) {
        const auto text = [](double value) { return numberText(value, value); };
        if (kind == TestedShape::Kind::Rectangle) {
            shapes.append(u"(%1, %2)  %3 × %4"_s.arg(text(box.x()), text(box.y()),
                                                     text(box.width()), text(box.height())));
        } else if (kind == TestedShape::Kind::Circle) {
            shapes.append(u"(%1, %2)  r = %3"_s.arg(text(box.center().x()), text(box.center().y()),
                                                    text(box.width() / 2)));
        } else if (kind == TestedShape::Kind::Point) {
            shapes.append(u"(%1, %2)"_s.arg(text(box.x()), text(box.y())));
        }
    }
    return shapes;
}

QLineF lineAlong(const ComparedEdge& edge, QRectF box)
{
    box.adjust(-3, -3, 3, 3);
    return edge.axis == 0 ? QLineF(edge.place, box.top(), edge.place, box.bottom())
                          : QLineF(box.left(), edge.place, box.right(), edge.place);
}

TestRow rowOf(const PairStudy& study, int number, const Trial& trial, const Offsets& offsets)
{
    const Site& site = study.test.sites()[number];
    TestRow row{site.place, site.text.simplified()};
    const QList<Record>& trace = trial.frame.trace;
    // A helper may be called several times, and the call that gives the hit tells most.
    const auto hit = study.hitIn(trial);
    const qsizetype end = hit ? trial.outcomes.at(*hit) : -1;
    for (const qsizetype own : trial.own) {
        if (trace[own].site == number && (!row.answer || own <= end)) {
            row.values = valuesOf(site, trace[own]);
            row.shapes = shapesOf(trace[own]);
            row.answer = trace[own].answer;
        }
    }
    const auto link = std::ranges::find(study.trials.links(), number,
                                        [](const Link& each) { return each.seen.site; });
    for (std::size_t operand = 0;
         operand < 2 && link != study.trials.links().end() && !link->seen.hasShapes(); ++operand) {
        if (link->valueFollows(operand, 0) != link->valueFollows(operand, 1)) {
            row.operands.append(
                {site.operand(operand).simplified(), link->valueFollows(operand, 0) ? 0U : 1U});
        }
        if (const auto edge = edgeOf(study.trials, *link, operand)) {
            const TestedShape& hitbox = study.hitboxes.at(edge->thing);
            const QRectF box = hitbox.kind == TestedShape::Kind::None
                                   ? study.trials.silhouette(edge->thing).box()
                                   : hitbox.box;
            row.edges.append(
                {lineAlong(*edge, box).translated(offsets.value(study.trials.indexOf(edge->thing))),
                 edge->thing});
        }
    }
    return row;
}

QList<Draw> copiesAtLimits(const PairStudy& study, QPointF firstOffset)
{
    constexpr double faint = 0.3;
    QList<Draw> copies;
    for (const auto& limit : study.limits) {
        for (const Draw& draw :
             limit ? study.trials.game().drawsOf(study.trials.thing(1)) : QList<Draw>()) {
            copies.emplace_back(draw.movedBy(limit.value_or(QPointF()) + firstOffset)).opacity *=
                faint;
        }
    }
    return copies;
}

} // namespace

PairView viewOf(PairStudy& study, const Offsets& offsets, const Project& project)
{
    PairTrials& trials = study.trials;
    const std::array moved{offsets.value(trials.indexOf(0)), offsets.value(trials.indexOf(1))};
    PairView view{
        .hitboxes = study.hitboxes, .hasTest = study.test.exists(), .reaction = study.reaction};
    for (const std::size_t thing : {0, 1}) {
        view.names.at(thing) = study.name(thing);
        view.boxes.at(thing) = trials.silhouette(thing).box().translated(moved.at(thing));
        view.hitboxes.at(thing).box.translate(moved.at(thing));
    }
    if (!trials.silhouette(0).isGuessed() && !trials.silhouette(1).isGuessed()) {
        view.overlaps = trials.silhouette(0).overlaps(trials.silhouette(1), moved[1] - moved[0]);
    }
    if (!view.hasTest) {
        return view;
    }
    const Trial trial = trials.run(offsets);
    for (const int part : study.test.parts()) {
        view.rows.append(rowOf(study, part, trial, offsets));
    }
    if (std::ranges::any_of(view.rows, [](const TestRow& row) { return row.answer.has_value(); })) {
        view.saysHit = study.test.saysHit(trial);
    } else if (const auto guard =
                   whatKeptOut(trial.frame, study.test.sites(), study.test.site().place, project)) {
        view.keptOutBy = study.test.sites()[guard->site];
        view.keptOutByAnswer = guard->answer;
    }
    // A rectangle that does not follow its thing is still to be seen, where the test has it now.
    for (const qsizetype own : trial.own) {
        const Record& call = trial.frame.trace[own];
        for (std::size_t thing = 0;
             thing < 2 && call.hasShapes() && call.site == study.test.parts().first(); ++thing) {
            if (view.hitboxes.at(thing).kind == TestedShape::Kind::None) {
                view.hitboxes.at(thing) =
                    hitboxIn(trials, trials.links().value(keyOf(call)), call, thing);
            }
        }
    }
    if (const auto hit = study.hitIn(trial); hit && *hit != study.test.hits().first()) {
        view.reaction = reactionTo(trials, trial, *hit);
    }
    if (std::ranges::count(view.hitboxes, TestedShape::Kind::None, &TestedShape::kind) > 0) {
        view.copies = copiesAtLimits(study, moved[0]);
    }
    return view;
}

std::optional<Record> whatKeptOut(const Frame& frame, const Sites& sites, const SourceLine& line,
                                  const Project& project)
{
    QString function;
    for (int site = 0; site < sites.count(); ++site) {
        function = sites[site].kind == Site::Kind::Function && sites[site].hasLine(line)
                       ? sites[site].function
                       : function;
    }
    const auto leadsThere = [&](const Record& record, bool answer) {
        const Site& site = sites[record.site];
        const Site::Span lines = site.branches.at(answer ? 1 : 0);
        const QString text =
            fileCalled(site.place.file, project.files).value_or(project.files.value(0)).text;
        return lines.start > 0 &&
               ((site.place.file == line.file && lines.start <= line.line &&
                 line.line <= lines.end) ||
                (!function.isEmpty() &&
                 text.section(u'\n', lines.start - 1, lines.end - 1).contains(function + u'(')));
    };
    const auto guard =
        std::ranges::find_if(frame.trace.crbegin(), frame.trace.crend(), [&](const Record& record) {
            return sites[record.site].kind == Site::Kind::Decision &&
                   leadsThere(record, !record.answer) && !leadsThere(record, record.answer);
        });
    return guard == frame.trace.crend() ? std::nullopt : std::optional(*guard);
}

QList<Draw> drawsWith(const PausedGame& game, const Offsets& offsets)
{
    QList<Draw> draws = game.frame().draws;
    for (const auto& [thing, offset] : offsets.asKeyValueRange()) {
        for (const qsizetype index : game.things().at(thing).draws) {
            draws[index] = draws[index].movedBy(offset);
        }
    }
    Screen screen = game.moment().screen;
    screen.size = game.frame().size;
    screen.add(draws);
    return screen.draws + game.frame().buttons;
}

} // namespace hitbox::games
