#include "core/learning/goal.h"

#include "core/learning/lesson_keywords.h"
#include "core/text/whole_number.h"
#include "core/topics/pairs/light.h"
#include "core/topics/pixels.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr std::array<std::pair<Goal::Task, Keyword>, 16> taskWords{{
    {Goal::Task::WriteLine, {u"write", u"escrever", u"schrijven"}},
    {Goal::Task::FitHitbox, {u"fair", u"justo", u"eerlijk"}},
    {Goal::Task::TurnLight, {u"light", u"luz", u"licht"}},
    {Goal::Task::Steer, {u"play", u"jogar", u"spelen"}},
    {Goal::Task::Crash, {u"crash", u"bater", u"botsen"}},
    {Goal::Task::Survive, {u"survive", u"sobreviver", u"overleven"}},
    {Goal::Task::BuildStart, {u"build start", u"montar início", u"bouwen begin"}},
    {Goal::Task::BuildTest, {u"build test", u"montar teste", u"bouwen test"}},
    {Goal::Task::BuildStop, {u"build stop", u"montar parada", u"bouwen stop"}},
    {Goal::Task::MendWalls, {u"build walls", u"montar paredes", u"bouwen muren"}},
    {Goal::Task::Reveal, {u"reveal", u"revelar", u"onthullen"}},
    {Goal::Task::AnswerYes, {u"answer yes", u"resposta sim", u"antwoord ja"}},
    {Goal::Task::AnswerNo, {u"answer no", u"resposta não", u"antwoord nee"}},
    {Goal::Task::OrderLoop, {u"order", u"ordenar", u"ordenen"}},
    {Goal::Task::RunLoop, {u"run", u"executar", u"uitvoeren"}},
    {Goal::Task::RunIntoHit, {u"hit", u"acertar", u"treffen"}},
}};
constexpr std::array<std::pair<Relation, Keyword>, 3> relationWords{{
    {Relation::Apart, {u"apart", u"separados", u"los"}},
    {Relation::Touching, {u"touching", u"encostados", u"raken"}},
    {Relation::Overlapping, {u"overlapping", u"sobrepostos", u"overlappen"}},
}};
constexpr std::array<std::pair<bool, Keyword>, 2> verdictWords{{
    {true, {u"collision", u"colisão", u"botsing"}},
    {false, {u"no collision", u"sem colisão", u"geen botsing"}},
}};
constexpr std::array<std::pair<bool, Keyword>, 2> pixelWords{{
    {true, {u"pixels meet", u"pixels juntos", u"pixels raken"}},
    {false, {u"pixels apart", u"pixels separados", u"pixels los"}},
}};

constexpr Keyword numberWord{u"number", u"número", u"getal"};
constexpr Keyword choiceWord{u"choice", u"opção", u"keuze"};
constexpr Keyword failsWord{u"fails", u"falha", u"faalt"};
constexpr Keyword distanceWord{u"distance", u"distância", u"afstand"};
constexpr Keyword diagonalWord{u"diagonal", u"diagonal", u"schuin"};

template <typename Value, std::size_t Size>
std::optional<Value> valueOfWord(const std::array<std::pair<Value, Keyword>, Size>& table,
                                 const QString& typed)
{
    const auto found =
        std::ranges::find_if(table, [&](const auto& row) { return row.second.matches(typed); });
    return found == table.end() ? std::nullopt : std::optional(found->first);
}

void addWordFor(QStringList& words, const auto& table, const auto& value)
{
    for (const auto& [meaning, word] : table) {
        if (meaning == value) {
            words.append(word.spelling());
        }
    }
}

Text unknownGoal(const QString& typed)
{
    QStringList known{failsWord.spelling() + u" 3"_s, distanceWord.spelling() + u" 5"_s,
                      diagonalWord.spelling(), numberWord.spelling() + u" 5"_s,
                      choiceWord.spelling() + u" 2"_s};
    const auto addAll = [&](const auto& table) {
        for (const auto& row : table) {
            known.append(row.second.spelling());
        }
    };
    addAll(relationWords);
    addAll(verdictWords);
    addAll(pixelWords);
    addAll(taskWords);
    return phrase("Lesson", "There is no goal “%1”. Choose from: %2.")
        .with(oneLine(typed, 30), known.join(u", "_s));
}

Result<void> addFailing(Goal& goal, const QStringList& numbers)
{
    QList<int> failing = goal.failing.value_or(QList<int>());
    for (const QString& typed : numbers) {
        const auto number = readWholeNumber(typed, {1, 4});
        if (!number) {
            return number.problem();
        }
        if (!failing.contains(*number)) {
            failing.append(static_cast<int>(*number));
        }
    }
    std::ranges::sort(failing);
    goal.failing = failing;
    return {};
}

Result<void> addCondition(Goal& goal, const QString& typed)
{
    const QStringList words = typed.simplified().split(u' ');
    if (const auto wanted = valueOfWord(relationWords, typed); wanted && !goal.relation) {
        goal.relation = wanted;
    } else if (const auto hit = valueOfWord(verdictWords, typed); hit && !goal.collides) {
        goal.collides = hit;
    } else if (const auto seen = valueOfWord(pixelWords, typed); seen && !goal.pixelsCollide) {
        goal.pixelsCollide = seen;
    } else if (wanted || hit || seen || valueOfWord(taskWords, typed)) {
        return phrase("Lesson", "“%1” cannot go together with the rest of this goal.")
            .with(typed.simplified());
    } else if (diagonalWord.matches(typed)) {
        goal.diagonal = true;
    } else if (words.size() > 1 && failsWord.matches(words[0])) {
        return addFailing(goal, words.mid(1));
    } else if (words.size() == 2 && distanceWord.matches(words[0])) {
        const auto distance = readWholeNumber(words[1], {0, coordLimit});
        if (!distance) {
            return distance.problem();
        }
        goal.distance = *distance;
    } else {
        return unknownGoal(typed);
    }
    return {};
}

bool isLongSideOfWholeTriangle(Coord length)
{
    for (Coord leg = 1; leg < length; ++leg) {
        if (const Coord rest = square(length) - square(leg); square(floorRoot(rest)) == rest) {
            return true;
        }
    }
    return false;
}

} // namespace

QList<int> failingQuestions(const Pair& pair)
{
    QList<int> failing;
    int number = 0;
    for (const bool yes :
         fourQuestions(bounds(pair.first.figure), bounds(pair.second.figure), pair.rule)) {
        if (++number; !yes) {
            failing.append(number);
        }
    }
    return failing;
}

bool Goal::holdsFor(const Pair& pair) const
{
    const Relation how = hitbox::relation(pair.first.figure, pair.second.figure);
    const Point way = position(pair.second.figure) - position(pair.first.figure);
    return task == Task::Arrange && relation.value_or(how) == how &&
           (!collides || *collides == hitbox::collides(how, pair.rule)) &&
           (!pixelsCollide ||
            *pixelsCollide == hitbox::pixelsCollide(pair.first, pair.second, pair.rule)) &&
           (!failing || *failing == failingQuestions(pair)) &&
           (!distance || square(*distance) == distanceSquared({}, way)) &&
           (!diagonal || (way.x != 0 && way.y != 0));
}

bool Goal::holdsIn(const Scene& scene) const
{
    const Pair pair = pairAt(scene, ordered(scene, 0, 1));
    if (task == Task::FitHitbox) {
        return fitOf(scene.shapes[0]).isFair();
    }
    return task == Task::TurnLight ? shadowsPart(pair, position(scene.shapes.last().figure))
                                   : holdsFor(pair);
}

Result<void> Goal::checkReachable(PairKind kind) const
{
    if (failing && kind != PairKind::Rectangles) {
        return phrase("Lesson", "This goal needs two rectangles.");
    }
    if ((distance || diagonal) && kind != PairKind::Circles) {
        return phrase("Lesson", "This goal needs two circles.");
    }
    const QList<int> no = failing.value_or(QList<int>());
    const bool missing = failing || relation == Relation::Apart || collides == false;
    const bool hitting = relation == Relation::Overlapping || collides == true;
    const bool impossible = (missing && hitting) || (no.contains(1) && no.contains(2)) ||
                            (no.contains(3) && no.contains(4)) ||
                            (distance && diagonal && !isLongSideOfWholeTriangle(*distance)) ||
                            (distance && *distance < 2 && missing) ||
                            (distance && *distance < 2 && relation == Relation::Touching);
    return require(!impossible, phrase("Lesson", "Nobody can reach this goal."));
}

Result<Goal> readGoal(const QString& words)
{
    if (const auto task = valueOfWord(taskWords, words)) {
        return Goal{*task};
    }
    const QString first = words.simplified().section(u' ', 0, 0);
    if (numberWord.matches(first) || choiceWord.matches(first)) {
        const auto number = readDecimal(words.simplified().section(u' ', 1));
        if (!number) {
            return number.problem();
        }
        return Goal{.task = numberWord.matches(first) ? Goal::Task::Number : Goal::Task::Choose,
                    .number = *number};
    }
    Goal goal{Goal::Task::Arrange};
    // A comma before a number, as in "fails 1, 3", starts no new condition.
    static const QRegularExpression beforeNumber(u",\\s+(?=[0-9])"_s);
    for (const QString& condition : QString(words).replace(beforeNumber, u" "_s).split(u',')) {
        if (const auto result = addCondition(goal, condition); !result) {
            return result.problem();
        }
    }
    return goal;
}

QString goalWords(const Goal& goal)
{
    if (goal.task == Goal::Task::Number || goal.task == Goal::Task::Choose) {
        return (goal.task == Goal::Task::Number ? numberWord : choiceWord).spelling() + u' ' +
               verbatim(goal.number).toString(Notation::Code);
    }
    QStringList words;
    addWordFor(words, taskWords, goal.task);
    addWordFor(words, relationWords, goal.relation);
    addWordFor(words, verdictWords, goal.collides);
    addWordFor(words, pixelWords, goal.pixelsCollide);
    if (goal.failing) {
        words.append(failsWord.spelling());
        for (const int number : *goal.failing) {
            words.last() += u' ' + QString::number(number);
        }
    }
    if (goal.distance) {
        words.append(distanceWord.spelling() + u' ' + QString::number(*goal.distance));
    }
    if (goal.diagonal) {
        words.append(diagonalWord.spelling());
    }
    return words.join(u", "_s);
}

} // namespace hitbox
