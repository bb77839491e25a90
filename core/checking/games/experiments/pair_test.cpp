#include "core/checking/games/experiments/pair_test.h"

#include <QLineF>
#include <QRegularExpression>

#include <cmath>
#include <set>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

QPointF times(QPointF a, QPointF b)
{
    return {a.x() * b.x(), a.y() * b.y()};
}

/// Beyond their reach, as a multiple of it and in shares of the screen.
QPointF farReachOf(const PairTrials& trials)
{
    const QSize screen = trials.game().frame().size;
    const double size = std::min(trials.reach().x(), trials.reach().y());
    return trials.reach() +
           QPointF(1, 1) * std::max(2.5 * size, 0.25 * std::min(screen.width(), screen.height()));
}

} // namespace

PairTest::PairTest(PairTrials& trials, const std::optional<SourceLine>& line) : m_trials(trials)
{
    if (trials.isRelated()) {
        sweep();
        chooseHits(line);
    }
    if (exists() && !(readsPlaceOf(0) && readsPlaceOf(1))) {
        m_hits.clear();
        return;
    }
    constexpr qsizetype mostFollowed = 3;
    const QList<Outcome> unseen = (clearestHit() ? QList<Outcome>() : m_hits) + m_neverTrue;
    for (const Outcome& outcome : unseen.mid(0, mostFollowed)) {
        followComparisons(outcome);
    }
    if (!unseen.isEmpty()) {
        chooseHits(line);
    }
    if (exists() && !clearestHit()) {
        takePartAboutPlaces();
    }
}

double PairTest::gapAt(QPointF offset) const
{
    const QPointF apart = offset - m_trials.together();
    return std::max(
        {0.0, qAbs(apart.x()) - m_trials.reach().x(), qAbs(apart.y()) - m_trials.reach().y()});
}

PairTest::Sample PairTest::sampleAt(QPointF offset) const
{
    Trial trial = m_trials.runAt(offset);
    const QPointF real = trial.offset();
    // One that leaves the screen may be put back somewhere else in the middle of the frame.
    const QPointF asked =
        trial.asked.value(m_trials.indexOf(1)) - trial.asked.value(m_trials.indexOf(0));
    const double farGap = (farReachOf(m_trials) - m_trials.reach()).x();
    const bool isFar = gapAt(real) > 0.8 * farGap && (real - asked).manhattanLength() < farGap;
    return {std::move(trial), m_trials.silhouette(0).overlaps(m_trials.silhouette(1), real), isFar};
}

void PairTest::sweep()
{
    constexpr std::array shares{-1.3, -0.85, -0.4, 0.0, 0.4, 0.85, 1.3};
    for (const double down : shares) {
        for (const double across : shares) {
            m_samples.append(
                sampleAt(m_trials.together() + times({across, down}, m_trials.reach())));
        }
    }
    for (const double down : {-1, 0, 1}) {
        for (const double across : {-1, 0, 1}) {
            if (across != 0 || down != 0) {
                m_samples.append(
                    sampleAt(m_trials.together() + times({across, down}, farReachOf(m_trials))));
            }
        }
    }
}

/// A thin band, such as the top of a platform, may lie between the samples. So each time the thing
/// is moved just far enough to turn the comparison at which the test gave up.
void PairTest::followComparisons(const Outcome& outcome)
{
    constexpr int mostMoves = 5;
    constexpr double step = 2;
    const auto lastComparisonIn = [&](const Trial& trial) -> std::optional<Record> {
        const auto decided = trial.outcomes.find({outcome.key, !outcome.answer});
        const auto last =
            std::ranges::find_if(trial.own.crbegin(), trial.own.crend(), [&](qsizetype own) {
                return decided == trial.outcomes.end() || own < decided->second;
            });
        return last == trial.own.crend() ? std::nullopt : std::optional(trial.frame.trace[*last]);
    };
    const auto marginOf = [](const Record& record) { return record.values[0] - record.values[1]; };
    Sample sample = sampleAt(m_trials.together());
    for (int move = 0; move < mostMoves && !isSeen(outcome); ++move) {
        const auto last = lastComparisonIn(sample.trial);
        if (!last || last->hasShapes() || last->hasNan()) {
            return;
        }
        QPointF slope;
        for (const std::size_t axis : {0, 1}) {
            const auto beside =
                lastComparisonIn(m_trials.runAt(sample.trial.offset() + onAxis(axis, step)));
            if (beside && beside->site == last->site) {
                slope += onAxis(axis, (marginOf(*beside) - marginOf(*last)) / step);
            }
        }
        const double steepness = QPointF::dotProduct(slope, slope);
        if (!(steepness > 0)) {
            return;
        }
        const double past =
            sites()[last->site].isOrdering() ? std::copysign(step, marginOf(*last)) : 0;
        sample = sampleAt(sample.trial.offset() - slope * (marginOf(*last) + past) / steepness);
        m_samples.append(sample);
    }
}

/// Of `near and clicked`, the part that is about where the two are.
void PairTest::takePartAboutPlaces()
{
    static const QRegularExpression alternatives(uR"(\b(or|not)\b|\|\||!(?!=))"_s);
    const int decision = m_hits.first().key.first;
    QList<int> parts = sites().partsOf(decision);
    parts.removeIf([this](int part) { return !sites()[part].isOrdering(); });
    if (parts.isEmpty() || !m_hits.first().answer ||
        sites()[decision].text.contains(alternatives)) {
        return;
    }
    for (const Sample& sample : std::as_const(m_samples)) {
        for (const qsizetype own : sample.trial.own) {
            if (const Record record = sample.trial.frame.trace[own];
                record.site == parts.last() && record.answer) {
                m_hits = {{keyOf(record), true}};
            }
        }
    }
    m_trials.countAsDecision(m_hits.first().key);
    for (Sample& sample : m_samples) {
        m_trials.pickOwnRecords(sample.trial);
    }
    m_neverTrue.removeIf([this, decision](const Outcome& each) {
        return each.key.first == decision && clearestHit();
    });
}

/// A wolf that chases the hare makes the wolf's own tests follow the hare a little. A test that is
/// about a thing follows it all the way, while the other stays where it is.
bool PairTest::readsPlaceOf(std::size_t thing) const
{
    constexpr double step = 36;
    const QList<int> own = parts();
    const auto recordsIn = [&](const Trial& trial) {
        QHash<SiteKey, Record> records;
        for (const qsizetype index : trial.own) {
            if (const Record& record = trial.frame.trace[index]; own.contains(record.site)) {
                records.insert(keyOf(record), record);
            }
        }
        return records;
    };
    const Trial& base =
        std::ranges::max_element(m_samples, {}, [&](const Sample& sample) {
            return std::pair(
                recordsIn(sample.trial).size(),
                sample.isFar ? 0 : (sample.trial.offset() - m_trials.together()).manhattanLength());
        })->trial;
    const QHash<SiteKey, Record> before = recordsIn(base);
    const auto followsAlong = [&](QPointF way) {
        const auto& handle = m_trials.thing(thing).handles.at(way.x() != 0 ? 0 : 1);
        if (!handle) {
            return false;
        }
        const double far = std::max(step, 2 * handle->pixels);
        Offsets offsets = base.asked;
        offsets[m_trials.indexOf(thing)] += way * far;
        const Trial trial = m_trials.run(offsets);
        const auto changes = [&](const Record& record) {
            const auto& old = before.value(keyOf(record), record).values;
            return !std::ranges::equal(old, record.values, [&](double a, double b) {
                return !(qAbs(a - b) > far / handle->pixels / 3);
            });
        };
        return (trial.moved.at(1 - thing) - base.moved.at(1 - thing)).manhattanLength() < far / 2 &&
               std::ranges::any_of(recordsIn(trial), changes);
    };
    return m_trials.thing(thing).isFixed() || std::ranges::any_of(directions, followsAlong);
}

bool PairTest::isSeen(const Outcome& outcome) const
{
    return std::ranges::any_of(
        m_samples, [&](const Sample& sample) { return sample.trial.outcomes.contains(outcome); });
}

bool PairTest::isBounded(const Outcome& outcome) const
{
    return isSeen(outcome) && std::ranges::none_of(m_samples, [&](const Sample& sample) {
               return sample.isFar && sample.trial.outcomes.contains(outcome);
           });
}

/// Which answer means "hit". Where the places leave that open, it is the one that does something.
std::optional<Outcome> PairTest::hitOutcomeOf(SiteKey key) const
{
    const Site& site = sites()[key.first];
    const Outcome yes{key, true};
    const Outcome no{key, false};
    if (site.kind != Site::Kind::Decision) {
        return site.kind == Site::Kind::Call ? std::optional(yes) : std::nullopt;
    }
    if (isBounded(yes) != isBounded(no)) {
        return isBounded(yes) ? yes : no;
    }
    if (site.lines[0].isEmpty() != site.lines[1].isEmpty()) {
        return site.lines[0].isEmpty() ? yes : no;
    }
    return matchOf({no}) > std::max(matchOf({yes}), 0.75) ? no : yes;
}

/// From 0 to 1: how well these outcomes go together with an overlap.
double PairTest::matchOf(const QList<Outcome>& outcomes) const
{
    double both = 0;
    double either = 0;
    for (const Sample& sample : m_samples) {
        const bool hit = std::ranges::any_of(
            outcomes, [&](const Outcome& each) { return sample.trial.outcomes.contains(each); });
        const bool touches = gapAt(sample.trial.offset()) == 0;
        both += hit && touches ? 1 : 0;
        either += hit || touches ? 1 : 0;
    }
    return either > 0 ? both / either : 0;
}

/// The sites of the own records that lead up to this one, back to the start of their function.
/// An outer `if` or an early exit: the test is reached only after that one answer.
bool PairTest::isGuardOf(const Outcome& guard, SiteKey key) const
{
    const auto goesWithTest = [&](const Sample& sample) {
        const auto& all = sample.trial.outcomes;
        return all.contains(guard) == (all.contains({key, true}) || all.contains({key, false}));
    };
    const auto hasOtherAnswer = [&](const Sample& sample) {
        return sample.trial.outcomes.contains({guard.key, !guard.answer});
    };
    return sites()[guard.key.first].function == sites()[key.first].function &&
           std::ranges::all_of(m_samples, goesWithTest) &&
           std::ranges::any_of(m_samples, hasOtherAnswer);
}

QSet<int> PairTest::partsOf(SiteKey key) const
{
    QSet<int> parts;
    const auto addParts = [&parts](const Trial& trial, qsizetype first, qsizetype last) {
        for (const qsizetype own : trial.own) {
            if (own >= first && own <= last) {
                parts.insert(trial.frame.trace[own].site);
            }
        }
    };
    const bool isDecision = sites()[key.first].kind == Site::Kind::Decision;
    for (const Sample& sample : m_samples) {
        const QList<Record>& trace = sample.trial.frame.trace;
        for (const auto& [outcome, end] : sample.trial.outcomes) {
            if (outcome.key != key) {
                continue;
            }
            const qsizetype start = isDecision ? trace[end].start : end;
            addParts(sample.trial, start, end);
            for (const auto& [earlier, index] : sample.trial.outcomes) {
                if (index < start && isGuardOf(earlier, key)) {
                    addParts(sample.trial, trace[index].start, index - 1);
                }
            }
        }
    }
    return parts;
}

/// `if (wolf.x < hare.x)` relates two things too, but holds in half of the world.
bool PairTest::isCollisionLike(const Outcome& outcome) const
{
    const bool hasFixed = m_trials.thing(0).isFixed() || m_trials.thing(1).isFixed();
    if (hasFixed) {
        constexpr double leastMatch = 0.25;
        return isBounded(outcome) && matchOf({outcome}) > leastMatch;
    }
    const QSet<int> parts = partsOf(outcome.key);
    // An angle between them is no edge, whose value goes up by just as much as a thing moves.
    const auto isEdge = [&](const Link& link) {
        return !parts.contains(link.seen.site) ||
               std::ranges::any_of(link.slopes, [](const auto& slopes) {
                   return qAbs(slopes[0].manhattanLength() - 1) < 0.01 ||
                          qAbs(slopes[1].manhattanLength() - 1) < 0.01;
               });
    };
    return isBounded(outcome) ||
           (parts.size() > 1 && std::ranges::all_of(m_trials.links(), isEdge)) ||
           sites().looksLikeTest(outcome.key.first) ||
           sites()[outcome.key.first].kind == Site::Kind::Call;
}

std::set<SiteKey> PairTest::keysSeen() const
{
    std::set<SiteKey> keys;
    for (const Sample& sample : m_samples) {
        for (const auto& [outcome, index] : sample.trial.outcomes) {
            keys.insert(outcome.key);
        }
    }
    return keys;
}

void PairTest::chooseHits(const std::optional<SourceLine>& line)
{
    const auto isOnLine = [&](SiteKey key) {
        return std::ranges::any_of(partsOf(key) << key.first,
                                   [&](int site) { return sites()[site].hasLine(*line); });
    };
    QList<Outcome> acting;
    QList<Outcome> others;
    const bool hasFixed = m_trials.thing(0).isFixed() || m_trials.thing(1).isFixed();
    for (const SiteKey& key : keysSeen()) {
        const auto outcome = hitOutcomeOf(key);
        if (outcome && (!line || isOnLine(key)) &&
            ((line && !hasFixed) || isCollisionLike(*outcome))) {
            (sites()[key.first].lines.at(outcome->answer ? 1 : 0).isEmpty() ? others : acting)
                .append(*outcome);
        }
    }
    for (QList<Outcome>* list : {&acting, &others}) {
        std::ranges::stable_sort(*list, std::greater(), [this](const Outcome& each) {
            return std::pair(matchOf({each}), partsOf(each.key).size());
        });
    }
    // Tests of the four sides together make one hit.
    m_hits = acting.mid(0, 1);
    std::ranges::copy_if(acting.mid(1), std::back_inserter(m_hits),
                         [this](const Outcome& each) { return isBounded(each); });
    // What is done with a right answer may wait for something else, such as a key.
    if (!others.isEmpty() && (m_hits.isEmpty() || (isBounded(others.first()) &&
                                                   matchOf(others.mid(0, 1)) > matchOf(m_hits)))) {
        m_hits = others.mid(0, 1);
    }
    m_neverTrue.clear();
    for (const Outcome& outcome : acting + others) {
        if (!isSeen(outcome) && (sites()[outcome.key.first].kind == Site::Kind::Call ||
                                 partsOf(outcome.key).size() > 1)) {
            m_neverTrue.append(outcome);
        }
    }
}

bool PairTest::saysHit(const Trial& trial) const
{
    return std::ranges::any_of(m_hits,
                               [&](const Outcome& hit) { return trial.outcomes.contains(hit); });
}

QList<int> PairTest::parts() const
{
    QSet<int> parts = exists() ? partsOf(m_hits.first().key) : QSet<int>();
    // Those that an `and` has always hidden stand in the same decisions.
    for (int decision = 0; decision < sites().count(); ++decision) {
        const QList<int> all = sites()[decision].kind == Site::Kind::Decision
                                   ? sites().partsOf(decision)
                                   : QList<int>();
        if (std::ranges::any_of(all, [&](int part) { return parts.contains(part); })) {
            parts += QSet<int>(all.begin(), all.end());
        }
    }
    QList<int> ordered = parts.values();
    std::ranges::sort(ordered);
    return ordered;
}

const PairTest::Sample* PairTest::clearestHit() const
{
    const auto best = std::ranges::min_element(m_samples, {}, [this](const Sample& sample) {
        return std::pair(!saysHit(sample.trial),
                         QLineF(sample.trial.offset(), m_trials.together()).length());
    });
    return best != m_samples.end() && saysHit(best->trial) ? &*best : nullptr;
}

PairTest::Limits PairTest::limits() const
{
    constexpr double closeEnough = 1; // In pixels.
    Limits limits;
    const Sample* start = clearestHit();
    for (std::size_t side = 0; start && side < directions.size(); ++side) {
        QPointF inside = start->trial.offset();
        QPointF outside = inside + times(directions.at(side), farReachOf(m_trials));
        const Trial furthest = m_trials.runAt(outside);
        if (saysHit(furthest)) {
            continue;
        }
        QPointF lastHit = inside;
        while ((outside - inside).manhattanLength() > closeEnough) {
            const QPointF middle = (inside + outside) / 2;
            const Trial trial = m_trials.runAt(middle);
            lastHit = saysHit(trial) ? trial.offset() : lastHit;
            (saysHit(trial) ? inside : outside) = middle;
        }
        limits.at(side) = lastHit;
    }
    return limits;
}

} // namespace hitbox::games
