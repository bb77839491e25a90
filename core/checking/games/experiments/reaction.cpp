#include "core/checking/games/experiments/reaction.h"

#include "core/checking/games/experiments/thing_names.h"

#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

QString shown(const Variable& variable)
{
    return variable.number ? QString::number(*variable.number, 'g', 6) : variable.text;
}

/// How often each decision gave each answer.
using Answers = QMap<std::pair<int, bool>, int>;

QList<SourceLine> linesOnlyIn(const Answers& these, const Answers& those, const Sites& sites)
{
    QList<SourceLine> lines;
    for (const auto& [answer, count] : these.asKeyValueRange()) {
        const Site& site = sites[answer.first];
        if (count > those.value(answer)) {
            for (const int line : site.lines.at(answer.second ? 1 : 0)) {
                lines.append({site.place.file, line});
            }
        }
    }
    return lines;
}

Answers answersIn(const Frame& frame, const Sites& sites)
{
    Answers answers;
    for (const Record& record : frame.trace) {
        if (sites[record.site].kind == Site::Kind::Decision) {
            ++answers[{record.site, record.answer}];
        }
    }
    return answers;
}

/// The values of each member of a list, by its index.
QMap<int, QStringList> membersOf(const QString& list, const QList<Variable>& variables)
{
    QMap<int, QStringList> members;
    for (const Variable& variable : variables) {
        if (variable.path.startsWith(list + u'[')) {
            members[variable.path.sliced(list.size() + 1).section(u']', 0, 0).toInt()].append(
                shown(variable));
        }
    }
    return members;
}

/// Those that are there without the hit, and have no like with it.
QStringList removedFrom(const QString& list, const QList<Variable>& without,
                        const QList<Variable>& with)
{
    const QMap<int, QStringList> before = membersOf(list, without);
    const QList<QStringList> after = membersOf(list, with).values();
    const auto likeness = [](const QStringList& one, const QStringList& other) {
        return std::inner_product(one.begin(), one.begin() + std::min(one.size(), other.size()),
                                  other.begin(), 0, std::plus(), std::equal_to());
    };
    QList<int> left = before.keys();
    for (const QStringList& member : after) {
        const auto likest = std::ranges::max_element(
            left, {}, [&](int index) { return likeness(before[index], member); });
        if (likest != left.end()) {
            left.erase(likest);
        }
    }
    QStringList names;
    for (const int index : std::as_const(left)) {
        names.append(u"%1[%2]"_s.arg(plainPath(list), QString::number(index)));
    }
    return names;
}

void addChanges(Reaction& reaction, const QList<Variable>& without, const QList<Variable>& with)
{
    static const QRegularExpression length(uR"(^(?|len\((.*)\)|(.*)\.length)$)"_s);
    QHash<QString, QString> before;
    for (const Variable& variable : without) {
        before.insert(variable.path, shown(variable));
    }
    QStringList resized;
    for (const Variable& variable : with) {
        const auto isShifted = [&](const QString& list) {
            return variable.path.startsWith(list + u'[');
        };
        const QString old = before.value(variable.path, shown(variable));
        if (old == shown(variable) || std::ranges::any_of(resized, isShifted)) {
            continue;
        }
        const QString list = length.match(variable.path).captured(1);
        if (!list.isEmpty()) {
            resized.append(list);
        }
        if (!list.isEmpty() && variable.text.toInt() < old.toInt()) {
            reaction.removed += removedFrom(list, without, with);
        } else {
            reaction.changes.append({plainPath(variable.path), old, shown(variable)});
        }
    }
}

/// A library may act on its own answer, as spritecollide does, so that is the one to turn.
qsizetype recordToTurn(const Trial& trial, const Outcome& outcome)
{
    const QList<Record>& trace = trial.frame.trace;
    const qsizetype decided = trial.outcomes.at(outcome);
    const auto library = std::ranges::find_if(trial.own, [&](qsizetype own) {
        return own >= trace[decided].start && own <= decided && trace[own].hasShapes() &&
               trace[own].answer;
    });
    return library == trial.own.end() || trial.own.contains(decided) ? decided : *library;
}

} // namespace

bool Reaction::doesAnything() const
{
    return !lines.isEmpty() || !skipped.isEmpty() || !changes.isEmpty() || !removed.isEmpty() ||
           changesPicture || makesSound || prints || stops || error;
}

Reaction reactionTo(PairTrials& trials, const Trial& trial, const Outcome& outcome,
                    const QList<Event>& input)
{
    const Sites& sites = trials.game().sites();
    const Trial with = trials.run(trial.asked, {.events = input, .read = true});
    if (!with.outcomes.contains(outcome)) {
        return {.asksMore = true};
    }
    const Trial without = trials.run(
        trial.asked, {.events = input, .flip = recordToTurn(with, outcome), .read = true});
    Reaction reaction{.changesPicture = hashOf(with.frame.draws) != hashOf(without.frame.draws),
                      .makesSound = with.frame.sounds != without.frame.sounds,
                      .prints = with.frame.printed != without.frame.printed,
                      .stops = with.frame.hasStopped && !without.frame.hasStopped && !with.error,
                      .error = without.error ? std::nullopt : with.error};
    addChanges(reaction, without.frame.variables, with.frame.variables);
    const Answers answers = answersIn(with.frame, sites);
    const Answers otherwise = answersIn(without.frame, sites);
    reaction.lines = linesOnlyIn(answers, otherwise, sites);
    reaction.skipped = linesOnlyIn(otherwise, answers, sites);
    reaction.asksMore = std::ranges::any_of(answers.keys(), [&](const auto& answer) {
        const auto timesIn = [site = answer.first](const Answers& all) {
            return all.value({site, true}) + all.value({site, false});
        };
        return timesIn(answers) > timesIn(otherwise);
    });
    // A twin in the same place may be hit in its stead.
    reaction.asksMore |= std::ranges::any_of(without.frame.trace, [&](const Record& record) {
        return Outcome{keyOf(record), record.answer} == outcome;
    });
    // In `if hit(a, b) and firing`, the hit alone changes nothing.
    static const QRegularExpression joins(uR"(\b(and|or)\b|&&|\|\|)"_s);
    for (const auto& [other, index] : with.outcomes) {
        const Site& site = sites[other.key.first];
        reaction.asksMore |= index > with.outcomes.at(outcome) && site.text.contains(joins) &&
                             without.outcomes.contains(other);
    }
    return reaction;
}

} // namespace hitbox::games
