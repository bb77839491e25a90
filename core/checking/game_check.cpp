#include "core/checking/game_check.h"

#include "core/checking/assignment_trials.h"
#include "core/checking/games/pair_marks.h"
#include "core/checking/pair_judge.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

/// After this much, no new moment or pair is begun.
constexpr Work workForOneGame = 9 * workPerSecond;
constexpr Work workToExplore = 5 * workPerSecond;
constexpr int mostMoments = 6;

using Weight = GameFinding::Weight;

/// Whether the learner would meet this error too. The lab's own gaps give errors as well.
bool isLearnersOwn(const RunError& error, bool needsNoInput, const Project& project,
                   const GameRun& run)
{
    static const QRegularExpression inScript(
        uR"(^(TypeError: (cannot (read|set) property|'\w+' is read-only)|SyntaxError))"_s);
    static const QRegularExpression inPython(
        uR"(^(?!ModuleNotFound|OSError|FileNotFound|Permission))"_s);
    const bool isPython = project.dialect() == Dialect::Python;
    if (error.isLabsOwn() || error.line == 0 || (!isPython && project.lacksScripts())) {
        return false;
    }
    if (error.isUnknownName() || error.kind == RunError::Kind::Syntax) {
        return true;
    }
    if (!needsNoInput || !run.missing().isEmpty() || !run.gaps().isEmpty()) {
        return false;
    }
    return error.kind != RunError::Kind::Exception ||
           error.message.contains(isPython ? inPython : inScript);
}

class GameJudge {
public:
    GameJudge(const Project& project, Intent intent, bool withPicture,
              const std::atomic_bool& cancelled)
        : m_project(project), m_intent(std::move(intent)), m_withPicture(withPicture),
          m_run(project, cancelled), m_play(m_run, project.joined()),
          m_assignment(project, cancelled)
    {
    }

    GameReport report()
    {
        if (const auto line = m_intent.test) {
            m_intent.test = m_run.sites().testAt(*line, m_project.textOf(*line));
        }
        for (int count = 0; count < mostMoments && mayGoOn(); ++count) {
            const QSet<int> sites = wanted();
            const auto moment = sites.isEmpty() && count > 0
                                    ? std::nullopt
                                    : m_play.nextMoment(sites, workToExplore);
            if (!moment) {
                break;
            }
            judge(*moment);
        }
        if (!m_intent.test && m_report.isProvenRight() && unreached().isEmpty()) {
            m_play.playLong(m_run.work() + workPerSecond);
        }
        m_report.library = m_run.library();
        m_report.frames = m_run.framesPlayed();
        for (const int site : m_intent.test ? QList<int>() : unreached()) {
            m_report.unreached.append(m_run.sites()[site].place);
        }
        m_report.missing = m_run.missing();
        m_report.gaps = m_run.gaps();
        m_report.error = m_play.error();
        m_report.isLearnersError =
            m_report.error &&
            isLearnersOwn(*m_report.error, m_play.failsByItself(), m_project, m_run);
        m_report.hasDrawn = !m_play.lastScreen().draws.isEmpty();
        // A later moment may have shown what an earlier one left in doubt.
        m_report.findings.removeIf([this](const GameFinding& each) {
            return each.pair.isEmpty() && each.weight != Weight::Fault && isExplained(each.place);
        });
        std::ranges::stable_sort(m_report.findings, std::greater(), &GameFinding::weight);
        if (m_withPicture && m_report.picture.isNull()) {
            m_report.picture = evidencePicture(m_play.lastScreen().draws, m_play.lastScreen().size,
                                               m_run.library() == Library::Pyxel, {});
        }
        return m_report;
    }

private:
    bool mayGoOn() const { return m_run.work() < workForOneGame; }

    /// The sites that are still to be seen at work. Failing any that looks like a test, all will
    /// do.
    QSet<int> wanted() const
    {
        const QList<int> tests = m_intent.test ? QList<int>() : unreached();
        QSet<int> sites(tests.begin(), tests.end());
        for (int number = 0;
             number < m_run.sites().count() && tests.isEmpty() && m_report.pairs.isEmpty();
             ++number) {
            const Site& site = m_run.sites()[number];
            if (m_intent.test ? site.hasLine(*m_intent.test) : site.isOrdering()) {
                sites.insert(number);
            }
        }
        return sites;
    }

    bool isExplained(const SourceLine& line) const
    {
        return std::ranges::any_of(m_explained,
                                   [&](int site) { return m_run.sites()[site].hasLine(line); });
    }

    /// `x < r or x > width - r` has the form of a test, and is about the edge of the screen.
    QList<int> unreached() const
    {
        static const QRegularExpression onlyAlternatives(
            uR"(^(?!.*(\band\b|&&|collide|dist|abs\()))"_s,
            QRegularExpression::DotMatchesEverythingOption);
        const Sites& sites = m_run.sites();
        QList<int> tests;
        for (int site = 0; site < sites.count(); ++site) {
            const QList<int> parts = sites.looksLikeTest(site) ? sites.partsOf(site) : QList<int>();
            const bool isEdge = parts.size() < 4 && sites[site].text.contains(onlyAlternatives);
            if (!parts.isEmpty() && !isEdge && !m_explained.contains(site) &&
                std::ranges::none_of(parts,
                                     [this](int part) { return m_explained.contains(part); })) {
                tests.append(site);
            }
        }
        return tests;
    }

    /// Along each axis, the one that play moves further.
    std::array<std::size_t, 2> moversOf(const PausedGame& game, ThingPair pair) const
    {
        std::array<QPointF, 2> ranges;
        for (const std::size_t side : {0, 1}) {
            const Thing& thing = game.things()[side == 0 ? pair.first : pair.second];
            const QRectF range = thing.followsMouse()
                                     ? QRectF({}, game.frame().size)
                                     : m_play.rangeOf(game.drawsOf(thing).value(0));
            ranges.at(side) = {range.width(), range.height()};
        }
        return {ranges[0].x() > ranges[1].x() + 1 ? 0U : 1U,
                ranges[0].y() > ranges[1].y() + 1 ? 0U : 1U};
    }

    void judge(const Moment& moment)
    {
        PausedGame game(m_run, moment);
        if (m_intent.isAssignment) {
            m_assignment.study(game, m_play, m_withPicture, m_report);
        }
        for (const auto& [things, sitesOfOthers] : candidatePairs(game, m_intent.test)) {
            const Thing& first = game.things()[things.first];
            const GamePair named{{first.kind, game.things()[things.second].kind}};
            if (!mayGoOn() || std::ranges::count(m_report.pairs, named.key(), &GamePair::key) > 0) {
                continue;
            }
            PairStudy study(game, things.first, things.second, moversOf(game, things),
                            m_intent.test);
            study.sitesOfOthers = sitesOfOthers;
            // A rock may lie on a fixed draw, which its test then seems to be about.
            const auto isTaken = [this](int part) { return m_explainedByMoving.contains(part); };
            if (study.test.exists() &&
                !(first.isFixed() && std::ranges::any_of(study.test.parts(), isTaken))) {
                judgePair(study);
            }
        }
        const GameFacts facts{game, m_play, m_project, m_testedKinds, m_intent.test};
        for (const Rule<GameFacts>& rule : gameRules()) {
            const bool isKnown = std::ranges::count(m_report.findings, QString::fromLatin1(rule.id),
                                                    &GameFinding::rule) > 0;
            if (const auto diagnostic = isKnown ? std::nullopt : rule.check(facts)) {
                GameFinding finding = findingOf(
                    rule, *diagnostic,
                    m_intent.test || m_intent.colliding.contains(QLatin1String(rule.id)) ||
                        (m_intent.isAssignment && rule.aspect == Aspect::Answer));
                finding.evidence.steps = moment.history;
                // It names a cause, where a pair's finding is often only its symptom.
                const auto firstOfPair =
                    std::ranges::find_if(m_report.findings, [](const GameFinding& each) {
                        return !each.pair.isEmpty();
                    });
                m_report.findings.insert(finding.weight == Weight::Fault ? firstOfPair
                                                                         : m_report.findings.end(),
                                         finding);
            }
        }
    }

    void noteAsExplained(const PairStudy& study)
    {
        const QList<int> parts = study.test.parts();
        m_explained += QSet<int>(parts.begin(), parts.end());
        if (!study.trials.thing(0).isFixed()) {
            m_explainedByMoving += QSet<int>(parts.begin(), parts.end());
        }
        for (const PairTest::Sample& sample : study.test.samples()) {
            for (const auto& [outcome, index] : sample.trial.outcomes) {
                m_explained.insert(outcome.key.first);
            }
        }
        m_testedKinds << study.trials.thing(0).kind << study.trials.thing(1).kind;
    }

    void judgePair(PairStudy& study)
    {
        noteAsExplained(study);
        const bool isAssigned = m_intent.isAssignment && m_assignment.isAssigned(study);
        if (isAssigned) {
            m_intent.colliding.append(
                GamePair{{study.trials.thing(0).kind, study.trials.thing(1).kind}}.key());
        }
        JudgedPair judged = judgedPair({study, m_play, m_project}, m_intent);
        judged.pair.isAssigned = isAssigned;
        judged.pair.stops = isAssigned ? stopsAtAHit(study) : std::nullopt;
        m_report.pairs.append(judged.pair);
        m_report.findings += judged.findings;
        const Weight weight = judged.findings.value(0, {.weight = Weight::Remark}).weight;
        if (m_withPicture && (m_report.picture.isNull() || weight > m_pictured)) {
            const PausedGame& game = study.trials.game();
            m_pictured = weight;
            m_report.picture = evidencePicture(drawsWith(game, judged.shownAt), game.frame().size,
                                               m_run.library() == Library::Pyxel,
                                               viewOf(study, judged.shownAt, m_project));
        }
    }

    const Project& m_project;
    Intent m_intent;
    bool m_withPicture;
    GameRun m_run;
    Autoplay m_play;
    AssignmentTrials m_assignment;
    GameReport m_report;
    QSet<int> m_explained; ///< The sites that are a part of some pair's test.
    QSet<int> m_explainedByMoving;
    QSet<QString> m_testedKinds;
    Weight m_pictured = Weight::Remark;
};

} // namespace
} // namespace hitbox::games

namespace hitbox {

GameReport checkGame(const Project& project, const Intent& intent, bool withPicture,
                     const std::atomic_bool& cancelled)
{
    return games::GameJudge(project, intent, withPicture, cancelled).report();
}

} // namespace hitbox
