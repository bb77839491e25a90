#include "core/checking/playing/game_judge.h"

#include "core/checking/playing/meeting.h"
#include "core/checking/playing/pilot.h"

#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Rounding, outlines and Pyxel's extra pixel stay within this.
constexpr double drawingSlack = 3;
constexpr qsizetype framesForReaction = 6;
constexpr qsizetype framesOfLastingHit = 4;
constexpr qsizetype framesToBeTested = 120;

/// Whether the learner would meet this error too.
bool isLearnersOwn(const RunError& error, const WiredGame& game)
{
    static const QRegularExpression inPython(
        uR"(^(NameError|UnboundLocalError|IndexError|KeyError|ZeroDivisionError|RecursionError|TypeError|AttributeError)(?!.*(Stage|Thing|do_\w+\(|module ')))"_s);
    static const QRegularExpression inScript(
        uR"(^(ReferenceError: '?[a-z]|TypeError: (cannot (read|set) property|'\w+' is read-only)|SyntaxError: redeclaration))"_s);
    if (error.kind == RunError::Kind::NeverEnds) {
        return true;
    }
    const bool importsAll = game.project.joined().contains(u"import *");
    return game.project.dialect() == Dialect::Python
               ? error.message.contains(inPython) &&
                     !(importsAll && error.message.startsWith(u"NameError"))
               : error.message.contains(inScript) && game.project.hasAllScripts();
}

/// A meeting, and when it was.
struct Sighting {
    Meeting meeting;
    const Pilot::Frames* run = nullptr;
    qsizetype frame = 0;
};

/// All that the runs show about one test.
class TestEvidence {
public:
    TestEvidence(int id, const WiredGame& game, const Pilot& pilot, const QList<Sighting>& all)
        : m_id(id), m_test(game.tests[id]), m_pilot(pilot)
    {
        std::ranges::copy_if(all, std::back_inserter(m_sightings),
                             [id](const Sighting& each) { return each.meeting.made->test == id; });
        for (const Pilot::Frames& run : pilot.runs()) {
            for (const GameFrame& frame : run) {
                for (const TestMade& made : frame.tests) {
                    if (made.test == id) {
                        m_uses.append(&made);
                    }
                }
            }
        }
        // A test may ask whether they are apart, so its usual answer for shapes that are apart
        // means "no hit".
        qsizetype lean = 0;
        for (const Sighting& each : std::as_const(m_sightings)) {
            if (each.meeting.gaps().first > 0) {
                lean += each.meeting.made->answer ? 1 : -1;
            }
        }
        m_hitAnswer =
            m_sightings.isEmpty() ? m_uses.isEmpty() || !m_uses.first()->answer : lean <= 0;
    }

    bool isMade() const { return !m_uses.isEmpty(); }

    bool gaveBothAnswers() const
    {
        const auto yeses = std::ranges::count(m_uses, true, &TestMade::answer);
        return yeses > 0 && yeses < m_uses.size();
    }

    void addTo(GameReport& report) const
    {
        if (!findMissingValue(report)) {
            findUntestedShape(report);
            findLostAnswer(report);
            findDisagreement(report);
            findLastingHit(report);
        }
    }

private:
    bool isHit(const Sighting& sighting) const
    {
        return sighting.meeting.made->answer == m_hitAnswer;
    }

    static GameFinding shownBy(const Sighting& sighting, GameFinding finding)
    {
        for (const GameFrame& frame :
             sighting.run ? sighting.run->first(sighting.frame + 1) : Pilot::Frames()) {
            finding.inputs.append(frame.input);
        }
        if (sighting.run) {
            finding.shapes = {sighting.meeting.first[0].key, sighting.meeting.second[0].key};
        }
        return finding;
    }

    bool findMissingValue(GameReport& report) const
    {
        for (qsizetype index = 0; index < m_test.valueNames.size(); ++index) {
            const auto isMissing = [index](const TestMade* made) {
                return made->values.value(index).isMissing;
            };
            if (m_test.isCalculated[index] && std::ranges::all_of(m_uses, isMissing)) {
                report.findings.append(
                    {GameFinding::Kind::NotANumber, m_test.found.line,
                     phrase(
                         "Game",
                         "%1 has no value when this test is made, so the test cannot see a hit. Check that it is spelled as where it gets its value.")
                         .with(oneLine(m_test.valueNames[index], 40))});
                report.reacts = false;
                return true;
            }
        }
        return false;
    }

    std::set<DrawnShape::Key> testedAgainstPlayer() const
    {
        std::set<DrawnShape::Key> tested;
        for (const Sighting& sighting : m_sightings) {
            for (const auto& [one, other] :
                 {std::pair(&sighting.meeting.first, &sighting.meeting.second),
                  {&sighting.meeting.second, &sighting.meeting.first}}) {
                if (m_pilot.player().contains(one->first().key)) {
                    tested.insert(other->first().key);
                }
            }
        }
        return tested;
    }

    struct Untested {
        int drawn = 0; ///< How many shapes the call draws.
        qsizetype frames = 0;
        Sighting missed; ///< The first crash into a shape that is not tested.
    };

    Untested untestedAmong(int site, const std::set<DrawnShape::Key>& tested) const
    {
        Untested found;
        for (const Pilot::Frames& run : m_pilot.runs()) {
            for (qsizetype index = 0; index < run.size(); ++index) {
                const DrawnShape* player = run[index].shape(m_pilot.player().first());
                for (const DrawnShape& shape : run[index].shapes) {
                    if (shape.key.site != site || m_pilot.player().contains(shape.key)) {
                        continue;
                    }
                    found.drawn = std::max(found.drawn, shape.key.turn + 1);
                    if (tested.contains(shape.key) || run[index].tests.isEmpty()) {
                        continue;
                    }
                    ++found.frames;
                    if (player && !found.missed.run && player->gapTo(shape) < -drawingSlack) {
                        found.missed = {{nullptr, {*player}, {shape}}, &run, index};
                    }
                }
            }
        }
        return found;
    }

    /// One call draws several shapes, and the first or the last of them are never tested against
    /// the player.
    void findUntestedShape(GameReport& report) const
    {
        const std::set<DrawnShape::Key> tested = testedAgainstPlayer();
        const bool nearlyAllAreKnown = 10 * m_sightings.size() >= 9 * m_uses.size();
        if (tested.empty() || !nearlyAllAreKnown || tested.begin()->site != tested.rbegin()->site) {
            return;
        }
        const int site = tested.begin()->site;
        const auto [drawn, framesUntested, missed] = untestedAmong(site, tested);
        const auto count = std::ssize(tested);
        const bool isOneEnd = tested.rbegin()->turn - tested.begin()->turn + 1 == count &&
                              (tested.begin()->turn == 0 || tested.rbegin()->turn == drawn - 1);
        // Testing only the nearest shape can be sound, so that takes a crash into another one to
        // prove.
        if (isOneEnd && ((missed.run && count == 1) ||
                         (count == drawn - 1 &&
                          (missed.run || (count > 1 && framesUntested >= framesToBeTested))))) {
            report.testsEveryShape = false;
            report.findings.append(shownBy(
                missed,
                {GameFinding::Kind::NotForEvery, m_test.calledAt,
                 phrase(
                     "Game",
                     "The test is made for only %1 of the %2 shapes. It belongs in a loop that goes through all of them.")
                     .with(count, drawn)}));
        } else if (!missed.run && count >= drawn - 1 && report.testsEveryShape != false) {
            const bool playerIsOneOfThem = m_pilot.player().first().site == site;
            report.testsEveryShape =
                count == drawn || playerIsOneOfThem ? std::optional(true) : report.testsEveryShape;
        }
    }

    /// Whether anything changes if one use of the test says "hit".
    bool reactsTo(int turn, qsizetype frame) const
    {
        const Pilot::Frames forced = m_pilot.replay(
            frame + framesForReaction, {m_id, turn, static_cast<int>(frame), m_hitAnswer});
        return !std::ranges::equal(forced, m_pilot.runs().first().mid(0, frame + framesForReaction),
                                   &GameFrame::looksLike);
    }

    void findLostAnswer(GameReport& report) const
    {
        const Pilot::Frames& idle = m_pilot.runs().first();
        const auto usesIn = [this](const GameFrame& frame) {
            return static_cast<int>(std::ranges::count(frame.tests, m_id, &TestMade::test));
        };
        const auto busiest = std::ranges::max_element(idle, {}, usesIn);
        if (!m_test.canBeForced || busiest == idle.end() || usesIn(*busiest) == 0 ||
            idle.end() - busiest < framesForReaction) {
            return;
        }
        const qsizetype frame = busiest - idle.begin();
        const int uses = usesIn(*busiest);
        const bool toFirst = reactsTo(0, frame);
        const bool toLast = uses == 1 ? toFirst : reactsTo(uses - 1, frame);
        const bool isOverwritten = !toFirst && toLast && m_test.isOverwritten;
        if (!isOverwritten && (toFirst || toLast || !m_test.isDropped)) {
            report.reacts =
                toFirst && toLast && report.reacts != false ? std::optional(true) : report.reacts;
            return;
        }
        const auto hit = std::ranges::find_if(m_sightings, [this](const Sighting& each) {
            return isHit(each) && !(*each.run)[each.frame].stopped;
        });
        report.reacts = false;
        report.findings.append(shownBy(
            hit == m_sightings.end() ? Sighting() : *hit,
            {GameFinding::Kind::AnswerLost, m_test.calledAt,
             isOverwritten
                 ? phrase(
                       "Game",
                       "The game reacts only to the last shape that is tested. Each answer replaces the one before it, so a yes is lost at the next no.")
                 : phrase(
                       "Game",
                       "The test gives its answer, but nothing is done with it. Put the call in an if.")}));
    }

    /// A hitbox may differ from the drawing on purpose. So this needs a test that is wrong, or a
    /// right one that is far out because of what it is given.
    void findDisagreement(GameReport& report) const
    {
        const TestVerdict verdict = m_test.found.verdict;
        if (!m_test.answersWhole ||
            (verdict != TestVerdict::Wrong && verdict != TestVerdict::Right)) {
            return;
        }
        const Sighting* falseHit = nullptr;
        const Sighting* missedHit = nullptr;
        for (const Sighting& each : m_sightings) {
            const auto [nearest, furthest] = each.meeting.gaps();
            const QSizeF a = each.meeting.first[0].box.size();
            const QSizeF b = each.meeting.second[0].box.size();
            const double smallest =
                std::max(std::min({a.width(), a.height(), b.width(), b.height()}), drawingSlack);
            const double largest = std::max({a.width(), a.height(), b.width(), b.height()});
            if (isHit(each) && nearest > (verdict == TestVerdict::Wrong ? drawingSlack : largest) &&
                (!falseHit || nearest > falseHit->meeting.gaps().first)) {
                falseHit = &each;
            }
            if (!isHit(each) &&
                -furthest >= (verdict == TestVerdict::Wrong ? drawingSlack : smallest) &&
                (!missedHit || furthest < missedHit->meeting.gaps().second)) {
                missedHit = &each;
            }
        }
        const int line = verdict == TestVerdict::Wrong ? m_test.found.line : m_test.calledAt;
        const Text advice =
            verdict == TestVerdict::Wrong
                ? Text()
                : phrase("Game",
                         "The test itself is right, so look at the values that it is given.");
        if (missedHit) {
            report.reacts = false;
            report.findings.append(shownBy(
                *missedHit,
                {GameFinding::Kind::TouchWithoutHit, line,
                 symbols("%1 %2",
                         phrase("Game", "The shapes overlap by %1 pixels, and the test says no.")
                             .with(qRound(-missedHit->meeting.gaps().second)),
                         advice)}));
        }
        if (falseHit) {
            report.findings.append(shownBy(
                *falseHit,
                {GameFinding::Kind::HitWithoutTouch, line,
                 symbols("%1 %2",
                         phrase("Game",
                                "The test says yes while there are %1 pixels between the shapes.")
                             .with(qRound(falseHit->meeting.gaps().first)),
                         advice)}));
        }
    }

    /// A text that stood still changes in every frame of one hit.
    void findLastingHit(GameReport& report) const
    {
        for (const Sighting& each : m_test.canBeForced ? m_sightings : QList<Sighting>()) {
            const Pilot::Frames& run = *each.run;
            const auto hitsIn = [&](qsizetype frame) {
                return std::ranges::any_of(run[frame].tests, [this](const TestMade& made) {
                    return made.test == m_id && made.answer == m_hitAnswer;
                });
            };
            if (!isHit(each) || each.frame < 3 || each.frame + framesOfLastingHit >= run.size() ||
                run[each.frame - 1].printed != run[each.frame - 3].printed) {
                continue;
            }
            bool counts = true;
            for (qsizetype frame = each.frame + 1; frame <= each.frame + framesOfLastingHit;
                 ++frame) {
                counts = counts && hitsIn(frame) && run[frame].printed != run[frame - 1].printed;
            }
            if (counts) {
                report.findings.append(shownBy(
                    each,
                    {GameFinding::Kind::EveryFrame, m_test.found.line,
                     phrase(
                         "Game",
                         "One hit counts again in every frame that it lasts. If it should count once, remember whether they already touched in the frame before.")}));
                return;
            }
        }
    }

    int m_id;
    const WiredTest& m_test;
    const Pilot& m_pilot;
    QList<const TestMade*> m_uses;
    QList<Sighting> m_sightings;
    bool m_hitAnswer = true;
};

QList<Sighting> sightingsOf(const WiredGame& game, const Pilot& pilot)
{
    QList<Sighting> sightings;
    for (const Pilot::Frames& run : pilot.runs()) {
        for (qsizetype index = 0; index < run.size(); ++index) {
            for (const Meeting& meeting : meetingsIn(game, run, index)) {
                sightings.append({meeting, &run, index});
            }
        }
    }
    return sightings;
}

/// For a game in which no test was ever made.
void explainSilence(GameReport& report, const WiredGame& game)
{
    // A script that was not handed in could make the call.
    const bool isWhole = game.project.dialect() == Dialect::Python ||
                         game.project.files.size() == 1 || game.project.hasAllScripts();
    if (game.tests.isEmpty() || !isWhole ||
        !std::ranges::all_of(game.tests, &WiredTest::isNeverCalled)) {
        report.summary =
            phrase("Game", "The lab could not get the game as far as a collision test.");
        return;
    }
    const WiredTest& test = game.tests.first();
    const Text words =
        test.calledAt == test.found.line
            ? phrase("Game", "%1 is never called, so the game never tests for a hit.")
            : phrase(
                  "Game",
                  "%1 is named here, but never called. A call needs round brackets, with the values in them.");
    report.findings.append({GameFinding::Kind::NeverCalled, test.calledAt,
                            words.with(oneLine(test.found.function, 40))});
    report.testsEveryShape = report.reacts = false;
}

} // namespace

Text nameOf(GameFinding::Kind kind)
{
    const std::array names{
        phrase("Game", "The test is never called"),   phrase("Game", "Not every shape is tested"),
        phrase("Game", "The answer is lost"),         phrase("Game", "A value is missing"),
        phrase("Game", "A hit without touching"),     phrase("Game", "Touching without a hit"),
        phrase("Game", "A hit counts in every frame")};
    return names.at(static_cast<std::size_t>(kind));
}

GameReport judgeGame(const std::shared_ptr<const WiredGame>& game,
                     const std::atomic_bool& cancelled)
{
    const Pilot pilot(*game, cancelled);
    GameReport report{.game = game};
    for (const Pilot::Frames& run : pilot.runs()) {
        report.frames += run.size();
    }
    if (const auto& end = pilot.error()) {
        if (!pilot.hasGuessed() && isLearnersOwn(*end, *game)) {
            report.runs = false;
            report.error = end;
        } else {
            report.summary =
                phrase(
                    "Game",
                    "The lab could not play this game, which may use something that the lab does not have (%1).")
                    .with(oneLine(end->message, 80));
        }
        return report;
    }
    report.runs = report.frames > 0 ? std::optional(true) : std::nullopt;
    report.summary =
        pilot.runs().size() > 1
            ? phrase("Game",
                     "The lab played %1 frames of this game, and steered towards the other shapes.")
                  .with(report.frames)
            : phrase("Game", "The lab played %1 frames of this game, without steering.")
                  .with(report.frames);

    const QList<Sighting> sightings = sightingsOf(*game, pilot);
    bool anyIsMade = false;
    report.wasPlayedUpToHit = !game->tests.isEmpty() && !pilot.hasGuessed();
    for (int id = 0; id < game->tests.size(); ++id) {
        const TestEvidence evidence(id, *game, pilot, sightings);
        anyIsMade |= evidence.isMade();
        report.wasPlayedUpToHit &= evidence.gaveBothAnswers();
        if (evidence.isMade() && !pilot.hasGuessed()) {
            evidence.addTo(report);
        }
    }
    if (!anyIsMade && report.frames > 0) {
        explainSilence(report, *game);
    }
    std::ranges::stable_partition(report.findings, &GameFinding::isFault);
    return report;
}

} // namespace hitbox
