#include "core/checking/attempt.h"
#include "core/checking/functions/judging/diagnosis.h"
#include "core/learning/class_code.h"
#include "core/learning/feedback.h"
#include "core/learning/marking.h"
#include "core/learning/round.h"
#include "core/mistakes/usual_form.h"
#include "core/text/language.h"
#include "core/text/whole_number.h"
#include "core/topics/plain_text.h"
#include "tests/support/released.h"

#include <QCryptographicHash>
#include <QTest>

#include <cmath>

using namespace Qt::StringLiterals;
using namespace hitbox;

namespace {

// The keys are checked with arithmetic of the test's own, and not with the core's predicates.

double lengthBetween(const Scene& scene)
{
    const Point way = position(scene.shapes[1].figure) - position(scene.shapes[0].figure);
    return std::sqrt(static_cast<double>(way.x * way.x + way.y * way.y));
}

/// By how much each of the four questions holds; for circles, their one question.
QList<double> slacks(const Scene& scene)
{
    const QRectF a = toRectF(bounds(scene.shapes[0].figure));
    const QRectF b = toRectF(bounds(scene.shapes[1].figure));
    if (pairAt(scene, {0, 1}).kind() == PairKind::Circles) {
        return {(a.width() + b.width()) / 2 - lengthBetween(scene)};
    }
    return {a.right() - b.left(), b.right() - a.left(), a.bottom() - b.top(), b.bottom() - a.top()};
}

QList<int> noes(const Scene& scene)
{
    QList<int> numbers;
    int number = 0;
    for (const double slack : slacks(scene)) {
        if (++number; slack < 0 || (slack == 0 && scene.rule == TouchRule::DoesNotCount)) {
            numbers.append(number);
        }
    }
    return numbers;
}

std::optional<bool> verdictWith(Mistake mistake, const Pair& pair)
{
    const auto& a = pair.first.figure;
    const auto& b = pair.second.figure;
    return pair.kind() == PairKind::Circles
               ? mistakenVerdict(mistake, std::get<Circle>(a), std::get<Circle>(b))
               : mistakenVerdict(mistake, bounds(a), bounds(b));
}

bool placeIsRight(const Question& question)
{
    const Scene scene = sceneAfter(question, question.key);
    const Goal& goal = question.goal;
    const Point way = position(scene.shapes[1].figure) - position(scene.shapes[0].figure);
    return scene.extent() == scene.world.area() && scene != question.scene &&
           (!goal.relation || std::ranges::min(slacks(scene)) == 0) &&
           (!goal.failing || noes(scene) == *goal.failing) &&
           (!goal.distance || lengthBetween(scene) == static_cast<double>(*goal.distance)) &&
           (!goal.diagonal || way.x * way.y != 0);
}

bool keyIsRight(const Question& question)
{
    const QList<int> no = noes(question.scene);
    switch (question.kind()) {
    case QuestionKind::Predict:
    case QuestionKind::FromNumbers:
        return question.key == (no.isEmpty() ? u"yes" : u"no");
    case QuestionKind::WhichFails:
        return no.size() <= 1 && question.key.toInt() == no.value(0);
    case QuestionKind::Distance:
        return std::abs(question.key.toDouble() - lengthBetween(question.scene)) < 0.056;
    case QuestionKind::Place:
        return placeIsRight(question);
    case QuestionKind::Code:
        break;
    }
    return question.choice(question.key); // The code itself is run in a test of its own.
}

bool wrongChoicesHaveReasons(const Question& question)
{
    return std::ranges::all_of(question.choices, [&](const Choice& choice) {
        const Marking marking = markAnswer(question, choice.id).value_or(Marking());
        return choice.id == question.key ? marking.right : !marking.right && marking.mistake;
    });
}

QString fingerprint(const QuestionSet& set)
{
    QString all;
    for (const Question& question : set.questions()) {
        all += u"%1 %2 "_s.arg(static_cast<int>(question.kind()))
                   .arg(static_cast<int>(question.scene.rule));
        for (const Shape& shape : question.scene.shapes) {
            const Rectangle box = bounds(shape.figure);
            all += placeAnswer({box.x, box.y}) + u' ' + placeAnswer({box.width, box.height}) + u' ';
        }
        all += question.key + u'\n';
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(all.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

QString asPython(const Question& question, const Choice& choice)
{
    const QString test = question.code.toString()
                             .replace(u"___"_s, choice.label.toString())
                             .replace(u"²"_s, u"**2"_s);
    return (question.recipe.shapes == PairKind::Circles
                ? u"def collides(x1, y1, radius1, x2, y2, radius2):\n    dx, dy = x2 - x1, y2 - y1\n    distance = (dx * dx + dy * dy) ** 0.5\n"_s
                : u"def collides(x1, y1, w1, h1, x2, y2, w2, h2):\n"_s) +
           u"    return ("_s + test + u")\n"_s;
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void everyQuestionCanBeAnsweredAndItsKeyIsRight()
    {
        QMap<QString, int> keys;
        for (Coord seed = 0; seed < 2000; ++seed) {
            // The count shifts which kind of question falls on which level.
            const QuestionSet set{seed, static_cast<int>(5 + seed % 11), allCoverages.at(seed % 3),
                                  true};
            for (const Question& question : set.questions()) {
                QVERIFY2(keyIsRight(question) && wrongChoicesHaveReasons(question) &&
                             markAnswer(question, question.key).value_or(Marking()).right &&
                             question.scene.extent() == Rectangle({0, 0, 30, 20}),
                         qPrintable(u"seed %1: "_s.arg(seed) + question.prompt.toString()));
                ++keys[question.key];
            }
        }
        QVERIFY2(std::abs(keys[u"yes"_s] - keys[u"no"_s]) < keys[u"yes"_s] / 8,
                 "Guessing would pay");
    }

    void todaysQuestionsKeepToTheClassRuleAndCannotBeSeen()
    {
        const std::array<std::optional<TouchRule>, 3> rules{std::nullopt, TouchRule::Counts,
                                                            TouchRule::DoesNotCount};
        QMap<QString, int> keys;
        for (Coord seed = 0; seed < 900; ++seed) {
            const QuestionSet set{seed,
                                  static_cast<int>(5 + seed % 11),
                                  allCoverages.at(seed % 3),
                                  false,
                                  {.rule = rules.at(seed / 3 % 3)}};
            QVERIFY(*readClassCode(classCode(set)) == set);
            for (const Question& question : set.questions()) {
                const Scene& scene = question.scene;
                QVERIFY2(keyIsRight(question) && scene.extent() == scene.world.area() &&
                             set.course.rule.value_or(scene.rule) == scene.rule,
                         qPrintable(u"seed %1: "_s.arg(seed) + question.prompt.toString()));
                if (question.kind() == QuestionKind::Predict ||
                    question.kind() == QuestionKind::WhichFails) {
                    QVERIFY(600 * std::abs(std::ranges::min(slacks(scene))) <
                            1.01 * static_cast<double>(scene.world.width));
                    ++keys[question.key];
                }
            }
        }
        QVERIFY2(std::abs(keys[u"yes"_s] - keys[u"no"_s]) < keys[u"yes"_s] / 6,
                 "Guessing would pay");
    }

    /// Class codes name their questions, so these may never change.
    void todaysQuestionsArePinned()
    {
        QCOMPARE(fingerprint({11, 40, Coverage::Both, false}) +
                     fingerprint({12, 40, Coverage::Both, false, TouchRule::Counts}) +
                     fingerprint({13, 40, Coverage::Both, false, TouchRule::DoesNotCount}),
                 u"6b5e0ed70f416eb3fa861cc7c07a9229d01a59cf1565413f");
    }

    void theReasonGivenIsAMistakeThatLeadsToThatAnswer()
    {
        QSet<QString> exposed;
        for (Coord seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            const Question question =
                makeQuestion({QuestionKind::FromNumbers, static_cast<PairKind>(seed % 2),
                              static_cast<int>(seed % 3)},
                             dice);
            const Choice& wrong = question.choices[question.key == u"yes" ? 1 : 0];
            const Pair pair = question.pair();
            const Mistake mistake = wrong.mistake.value_or(Mistake::Inverted);
            QVERIFY(mistake == Mistake::TouchingRule
                        ? std::ranges::min(slacks(question.scene)) == 0
                        : verdictWith(mistake, pair) == (wrong.id == u"yes"));
            const Feedback feedback = feedbackOn(question, wrong.id);
            QVERIFY2(feedback.reason.toString().startsWith(u"Did you") &&
                         (!feedback.marks.isEmpty() || feedback.step != noStep),
                     qPrintable(entryOf(mistake).id));
            exposed.insert(entryOf(mistake).id);
        }
        QCOMPARE(exposed.size(), 13);
    }

    void theCheckerGivesEachModelItsOwnName()
    {
        for (const Mistake mistake :
             {Mistake::OneAxis, Mistake::CornersOnly, Mistake::SharedSize, Mistake::WidthAsHeight,
              Mistake::YUp, Mistake::CentreForCorner}) {
            QList<Answered> answers;
            for (Dice dice(7); answers.size() < 2000;) {
                const auto roll = [&] {
                    return Rectangle{dice.roll(0, 30), dice.roll(0, 30), 2 * dice.roll(1, 15),
                                     2 * dice.roll(1, 15)};
                };
                const Probe probe{roll(), roll()};
                if (const auto yes = mistakenVerdict(mistake, bounds(probe.a), bounds(probe.b));
                    yes && probe.truth() != Relation::Touching) {
                    answers.append({probe, *yes});
                }
            }
            QCOMPARE(mistakeInBehaviour(answers, PairKind::Rectangles), mistake);
        }
    }

    void onlyTheKeyMakesCodeThatIsRightInPython()
    {
        const std::atomic_bool never = false;
        QSet<QString> tried;
        for (Coord seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Question question = makeQuestion(
                {QuestionKind::Code, static_cast<PairKind>(seed % 2), static_cast<int>(seed % 3)},
                dice);
            const Touching wanted = question.scene.rule == TouchRule::Counts
                                        ? Touching::Counts
                                        : Touching::DoesNotCount;
            for (const Choice& choice : question.choices) {
                const QString source = asPython(question, choice);
                if (const QString key = source + question.key; !tried.contains(key)) {
                    tried.insert(key);
                    const Report report = Attempt(source, Dialect::Python, never).check(Wishes());
                    QVERIFY2(report.finding >= Finding::Wrong &&
                                 (report.finding == Finding::Right && report.touching == wanted) ==
                                     (choice.id == question.key),
                             qPrintable(source));
                }
            }
        }
        QVERIFY(tried.size() > 40);
    }

    void aTypedDistanceTakesACommaOrAPoint()
    {
        Question question{.recipe = {QuestionKind::Distance}};
        question.scene = Example{{}, Circle{{5, 5}, 2}, Circle{{9, 10}, 1}}.scene(); // 6.403
        const auto mistakeOf = [&](const QString& typed) {
            const auto marking = markAnswer(question, typed);
            if (!marking) {
                return u"refused"_s;
            }
            if (marking->right) {
                return u"right"_s;
            }
            return marking->mistake ? entryOf(*marking->mistake).id : QString();
        };
        for (const QString& typed : {u"6.4"_s, u"6,4"_s, u" ≈ 6,403124 "_s}) {
            QCOMPARE(mistakeOf(typed), u"right");
        }
        QCOMPARE(mistakeOf(u"64"_s), u"");
        QCOMPARE(mistakeOf(u"-6,4"_s), u"");
        QCOMPARE(mistakeOf(u"9"_s), u"dx-plus-dy");
        QCOMPARE(mistakeOf(u"41"_s), u"no-root");
        QCOMPARE(mistakeOf(u"3,4"_s), u"gap-for-distance");
        for (const QString& typed : {u""_s, u","_s, u"6,4,1"_s, u"six"_s, u"1e3"_s}) {
            QCOMPARE(mistakeOf(typed), u"refused");
        }
    }

    void aRoundEndsAndWhatWentWrongComesBackWithOtherNumbers()
    {
        Round round({.seed = 5});
        const Question first = round.question();
        round.record({false});
        round.retry();
        QVERIFY(round.place() == 0 && round.question().kind() == first.kind() &&
                round.question().scene != first.scene);
        round.record({false});
        for (round.advance(); !round.isOver(); round.advance()) {
            round.record({true});
        }
        QCOMPARE(round.results(), (QList{false, true, true, true, true}));
        const Round next(round.next());
        QCOMPARE(next.level(), 1);
        QCOMPARE(next.question().kind(), first.kind());
    }

    void theFirstRoundHasWholeDistances()
    {
        for (Coord seed = 1; seed <= 50; ++seed) {
            for (Round round({.seed = seed, .coverage = Coverage::Circles}); !round.isOver();
                 round.advance()) {
                const Scene& scene = round.question().scene;
                const Point between =
                    position(scene.shapes[1].figure) - position(scene.shapes[0].figure);
                const double distance = std::hypot(between.x, between.y);
                QVERIFY2(round.question().kind() == QuestionKind::Place ||
                             distance == std::round(distance),
                         qPrintable(test::summaryOf(round.question())));
                round.record({true});
            }
        }
    }

    void aClassCodeCarriesTheWholeCourse()
    {
        const QuestionSet set{7,
                              20,
                              Coverage::Rectangles,
                              false,
                              {TouchRule::Counts, Course::Library::Pygame, Course::Form::NotApart,
                               Course::RadiusName::Straal, Course::SizeNames::LengteBreedte}};
        QVERIFY(*readClassCode(classCode(set).toLower()) == set);
        for (const Question& question : set.questions()) {
            QVERIFY2(!question.prompt.toString().contains(u"question"),
                     qPrintable(question.prompt.toString()));
        }
    }

    void anyMistakeCanComeBackInAnyKindOfQuestion()
    {
        for (const Question& like : QuestionSet{3, 30}.questions()) {
            for (const MistakeEntry& entry : mistakeCatalogue()) {
                Recipe recipe = like.recipe;
                recipe.mistake = entry.mistake;
                Dice dice(1);
                QVERIFY(keyIsRight(makeQuestion(recipe, dice)));
            }
        }
    }

    /// If this fails, old codes and results no longer mean what they did: see class_code.cpp.
    void aCodeGivesTheSameQuestionsEverywhere()
    {
        for (const Language language : allLanguages) {
            installLanguage(language);
            QCOMPARE(classCode({.seed = 12345, .count = 40, .firstEdition = true}), u"7HZ-DBZ");
            QCOMPARE(fingerprint({.seed = 12345, .count = 40, .firstEdition = true}),
                     u"098dd7fb3040f761");
        }
    }

    void aMistypedCodeIsNoticed()
    {
        const QString alphabet = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"_s;
        for (Coord seed = 0; seed < codedSeeds; seed += 997) {
            const QuestionSet set{seed, static_cast<int>(1 + seed % 40), allCoverages.at(seed % 3),
                                  true};
            const QString code = classCode(set).remove(u'-');
            QVERIFY(*readClassCode(u' ' + code.toLower().insert(2, u' ')) == set);
            for (int place = 0; place < code.size(); ++place) {
                QString swapped = code;
                std::swap(swapped[place], swapped[(place + 1) % code.size()]);
                QVERIFY(swapped == code || !readClassCode(swapped));
                for (const QChar character : alphabet) {
                    QVERIFY(character == code[place] ||
                            !readClassCode(QString(code).replace(place, 1, character)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(QuestionsTest)
#include "questions_test.moc"
