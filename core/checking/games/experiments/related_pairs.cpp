#include "core/checking/games/experiments/related_pairs.h"

#include "core/checking/games/experiments/pair_trials.h"

namespace hitbox::games {
namespace {

constexpr qsizetype mostKinds = 24;
constexpr qsizetype mostPairs = 30;

using Records = QList<Record>;

/// Of two frames, since a position may reach a test only in the second.
Records traceWith(PausedGame& game, const Offsets& offsets)
{
    const Step step = game.placing(offsets, {.trace = true, .blind = true});
    Records trace;
    for (const Frame& frame : game.playTests({step, step}).frames) {
        trace += frame.trace;
    }
    return trace;
}

/// The sites whose values are not the same in both.
QSet<SiteKey> differences(const Records& one, const Records& other)
{
    std::array<QHash<SiteKey, std::size_t>, 2> hashes;
    for (const std::size_t index : {0, 1}) {
        for (const Record& record : index == 0 ? one : other) {
            std::size_t& hash = hashes.at(index)[keyOf(record)];
            hash = qHashRange(record.values.begin(), record.values.end(), hash);
        }
    }
    QSet<SiteKey> keys;
    for (const auto& [key, hash] : hashes[0].asKeyValueRange()) {
        if (hashes[1].value(key, hash) != hash) {
            keys.insert(key);
        }
    }
    return keys;
}

struct KindOfThing {
    qsizetype thing = 0; ///< The member that stands for it.
    QSet<SiteKey> sites; ///< That it has a part in.
};

/// The first member that is on the screen, unless only the last has a part in any test.
QList<KindOfThing> kindsIn(PausedGame& game)
{
    const QRectF screen({}, game.frame().size);
    QList<KindOfThing> kinds;
    QSet<QString> seen;
    for (qsizetype index = 0; index < game.things().size() && kinds.size() < mostKinds; ++index) {
        const Thing& thing = game.things()[index];
        if (seen.contains(thing.kind)) {
            continue;
        }
        seen.insert(thing.kind);
        QList<qsizetype> members = membersLike(game, index);
        std::ranges::stable_partition(members, [&](qsizetype each) {
            return screen.contains(game.things()[each].box.center());
        });
        KindOfThing best{members.first()};
        members.remove(1, std::max<qsizetype>(0, members.size() - 2));
        for (const qsizetype member : std::as_const(members)) {
            const double by = std::max({2.0, thing.handles[0].value_or(Handle()).pixels,
                                        thing.handles[1].value_or(Handle()).pixels});
            const QSet<SiteKey> sites =
                thing.isFixed() ? QSet<SiteKey>()
                                : differences(traceWith(game, {{member, {}}}),
                                              traceWith(game, {{member, {by, 2 * by}}}));
            best = sites.size() > best.sites.size() ? KindOfThing{member, sites} : best;
        }
        kinds.append(best);
    }
    return kinds;
}

/// Whether putting them together reaches a comparison that was hidden before.
bool revealsMore(PausedGame& game, qsizetype still, qsizetype moving, const QSet<SiteKey>& usual)
{
    const QPointF offset = game.things()[still].box.center() - game.things()[moving].box.center();
    return std::ranges::any_of(traceWith(game, {{moving, offset}}), [&](const Record& record) {
        const Site& site = game.sites()[record.site];
        return !usual.contains(keyOf(record)) &&
               (site.isOrdering() || site.kind == Site::Kind::Call);
    });
}

/// Whether some decision has an answer there that it has on no side of it. For a fixed thing that
/// is all that there is to go by.
bool turnsAnswer(PausedGame& game, qsizetype fixed, qsizetype moving, const Records& plain)
{
    const auto answersIn = [&](const Records& trace) {
        QSet<std::pair<SiteKey, bool>> answers;
        for (const Record& record : trace) {
            if (game.sites()[record.site].kind == Site::Kind::Decision) {
                answers.insert({keyOf(record), record.answer});
            }
        }
        return answers;
    };
    const QRectF still = game.things()[fixed].box;
    const Thing& thing = game.things()[moving];
    const QPointF together = still.center() - thing.box.center();
    const QSizeF clear = 1.5 * (still.size() + thing.box.size());
    auto answers = answersIn(traceWith(game, {{moving, together}})) - answersIn(plain);
    for (const std::size_t axis : {0, 1}) {
        const QPointF aside = onAxis(axis, axis == 0 ? clear.width() : clear.height());
        for (const QPointF place : {together - aside, together + aside}) {
            if (!answers.isEmpty() && thing.handles.at(axis)) {
                answers -= answersIn(traceWith(game, {{moving, place}}));
            }
        }
    }
    return !answers.isEmpty();
}

/// As a sword is by its knight. Then the two cannot be put where the lab likes.
bool isCarriedBy(const Thing& thing, const Thing& other)
{
    return std::ranges::any_of(other.handles, [&](const auto& handle) {
        return handle && thing.movedBy.contains(*handle);
    });
}

QSet<SiteKey> sitesOfOthers(const PausedGame& game, const QList<KindOfThing>& kinds,
                            const std::array<KindOfThing, 2>& pair)
{
    QSet<SiteKey> sites;
    for (const KindOfThing& kind : kinds) {
        if (kind.thing != pair[0].thing && kind.thing != pair[1].thing &&
            !game.things()[kind.thing].followsMouse()) {
            sites += kind.sites;
        }
    }
    return sites;
}

int freedomOf(const Thing& thing)
{
    return (thing.handles[0] ? 1 : 0) + (thing.handles[1] ? 1 : 0);
}

bool canBePaired(PausedGame& game, const std::array<KindOfThing, 2>& pair)
{
    return pair[1].thing >= 0 && !(pair[0].sites + pair[1].sites).isEmpty() &&
           !isCarriedBy(game.things()[pair[0].thing], game.things()[pair[1].thing]) &&
           !isCarriedBy(game.things()[pair[1].thing], game.things()[pair[0].thing]);
}

/// For two things that share no test while they are apart.
std::optional<int> rankByMeeting(PausedGame& game, const ThingPair& things, const Records& plain,
                                 const QSet<SiteKey>& usual)
{
    if (game.things()[things.first].isFixed()) {
        return turnsAnswer(game, things.first, things.second, plain) ? std::optional(3)
                                                                     : std::nullopt;
    }
    const bool reveals = revealsMore(game, things.first, things.second, usual) ||
                         revealsMore(game, things.second, things.first, usual);
    return reveals ? std::optional(1) : std::nullopt;
}

} // namespace

QList<qsizetype> membersLike(const PausedGame& game, qsizetype thing)
{
    QList<qsizetype> members;
    for (qsizetype index = 0; index < game.things().size(); ++index) {
        if (game.things()[index].kind == game.things()[thing].kind) {
            members.append(index);
        }
    }
    return members;
}

QList<CandidatePair> candidatePairs(PausedGame& game, const std::optional<SourceLine>& line)
{
    const QList<KindOfThing> kinds = kindsIn(game);
    const Records plain = traceWith(game, {});
    QSet<SiteKey> usual;
    for (const Record& record : plain) {
        usual.insert(keyOf(record));
    }
    const auto isOnLine = [&](SiteKey key) {
        return line && game.sites()[key.first].hasLine(*line);
    };
    // The lowest rank is tried first. A pair that no test relates has none.
    const auto rankOf = [&](const std::array<KindOfThing, 2>& pair,
                            bool areOfOneKind) -> std::optional<int> {
        const ThingPair things{pair[0].thing, pair[1].thing};
        if (!canBePaired(game, pair)) {
            return std::nullopt;
        }
        if (const QSet<SiteKey> shared = pair[0].sites & pair[1].sites; !shared.isEmpty()) {
            return (areOfOneKind ? 2 : 0) - (std::ranges::any_of(shared, isOnLine) ? 5 : 0);
        }
        return rankByMeeting(game, things, plain, usual);
    };
    std::multimap<int, CandidatePair> ranked;
    for (qsizetype one = 0; one < kinds.size(); ++one) {
        for (qsizetype other = one; other < kinds.size(); ++other) {
            std::array pair{kinds[one], kinds[other]};
            if (one == other) {
                QList<qsizetype> members = membersLike(game, pair[0].thing);
                members.removeAll(pair[0].thing);
                pair[1].thing = members.value(0, -1);
            } else if (freedomOf(game.things()[pair[0].thing]) >
                       freedomOf(game.things()[pair[1].thing])) {
                std::swap(pair[0], pair[1]);
            }
            if (const auto rank = rankOf(pair, one == other)) {
                ranked.insert(
                    {*rank, {{pair[0].thing, pair[1].thing}, sitesOfOthers(game, kinds, pair)}});
            }
        }
    }
    QList<CandidatePair> pairs;
    for (const auto& [rank, things] : ranked) {
        pairs.append(things);
    }
    return pairs.mid(0, mostPairs);
}

} // namespace hitbox::games
