#include "core/files/scene_file.h"
#include "core/learning/class_code.h"
#include "core/learning/class_results.h"
#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "tests/support/learn_window.h"
#include "tests/support/modal_script.h"
#include "tests/support/process.h"
#include "tests/support/released.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSettings>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

// What release 0.1.0 stored and promised. Neither these files nor the expectations may change.

namespace {

QString stored(const QString& name)
{
    return sourcePath(u"tests/released/0.1.0/"_s + name);
}

} // namespace

class FirstReleaseTest : public GuiTest {
    Q_OBJECT

private slots:
    void theSceneOpensWholeAndIsWrittenBackAsItWas()
    {
        const auto reading = readSceneFile(stored(u"saved.hitbox"_s));
        QVERIFY(reading);
        QCOMPARE(sceneText(reading->scene), contentsOf(stored(u"saved.hitbox"_s)));
    }

    void theLessonOpensWholeAndIsWrittenBackAsItWas()
    {
        installLanguage(Language::Dutch);
        const auto lesson = readLessonFile(stored(u"made.lesson"_s));
        QVERIFY(lesson);
        QCOMPARE(lesson->stepCount(), 2);
        QCOMPARE(lessonText(*lesson), contentsOf(stored(u"made.lesson"_s)));
    }

    void theClassCodeGivesTheSameQuestions()
    {
        QStringList summaries;
        std::ranges::transform(readClassCode(u"JM7-6QB"_s)->questions(),
                               std::back_inserter(summaries), summaryOf);
        QCOMPARE(summaries,
                 (QStringList{u"14 4 4, 20 12 7, ≤ yes"_s, u"8 6 8 2, 10 2 4 10, < yes"_s,
                              u"6 14 4, 18 9 7, ≤ 13"_s, u"15 7 10 8, 4 4 12 2, < 4"_s,
                              u"18 12 3, 13 7 4, < no"_s}));
    }

    void theResultIsMarkedAsItWas()
    {
        const ResultFolder folder = readResultFolder(stored({}));
        QVERIFY(folder.problems.isEmpty());
        QCOMPARE(folder.sets.size(), 1);
        const MarkedSubmission learner = folder.sets.first().learners.first();
        QCOMPARE(submissionText(learner.submission),
                 contentsOf(stored(u"handed-in.hitbox-result"_s)));
        QCOMPARE(marksOf(learner), u"-+---");
    }

    void theSettingsAndTheRecoveryCopyComeBack()
    {
        const QTemporaryDir home;
        restoreHome(stored(u"home"_s), home.path());
        installLanguage(Language::English);
        const ModalScript script({u"Restore"_s});
        LabWindow lab(Language::English, home.path());
        QVERIFY(script.said().contains(u"saved.hitbox"));
        Scene recovered = readSceneFile(stored(u"saved.hitbox"_s))->scene;
        recovered.shapes[0].figure = Circle{{61, 102}, 20};
        QVERIFY(lab.canvas().lab().scene() == recovered);

        lab.click(u"Check code"_s);
        const QString code = lab.visible<QPlainTextEdit>()->toPlainText();
        QVERIFY(code.startsWith(u"class Ball{\n") && code.endsWith(u"noLoop();\n    }\n  }\n}\n"));

        QCOMPARE(progressOnTheMap(lab, 4), u"6 of 12, 7 of 12, 5 of 10, 4 of 8");
        lab.click(u"Class"_s);
        QCOMPARE(lab.visible<QLabel>(u"classCode"_s)->text(), u"JM7-6QB");
        const auto kept =
            parseKeptAnswers(lab.preferences().work().answers().contents()).value_or(KeptAnswers());
        QCOMPARE(submissionText(kept.submission), contentsOf(stored(u"handed-in.hitbox-result"_s)));
        QVERIFY(!kept.isUnsaved());
        const QSettings settings(home.filePath(u"hitbox-lab/hitbox-lab.ini"_s),
                                 QSettings::IniFormat);
        QVERIFY(settings.contains(u"classCode"_s) &&
                settings.allKeys().filter(u"learner"_s).isEmpty());
    }

    void everyDocumentedFlagIsTaken_data()
    {
        QTest::addColumn<QString>("command");
        QStringList commands{
            u"--version"_s,
            u"--help"_s,
            u"explain SCENE --json --lang nl"_s,
            u"run SCENE --frames 50 --json --lang pt"_s,
            u"check CODE --pair circles --function hit --json --csv OUT.csv --lang en"_s,
            u"worksheet --to OUT.pdf --key OUT-key.pdf --count 2 --seed 3 --pair circles SCENE"_s,
            u"worksheet --to OUT.pdf --code JM7-6QB"_s};
        for (const QString& name : u"explain export run check worksheet"_s.split(u' ')) {
            commands.append(name + u" --help"_s);
        }
        for (const QString& form : u"numbers objects size-tuples corner-tuples"_s.split(u' ')) {
            commands.append(u"check CODE --pair rectangles --args "_s + form);
        }
        for (const QString& suffix : u"png svg pdf js py"_s.split(u' ')) {
            commands.append(u"export SCENE --topic push --hide-answers --to OUT."_s + suffix);
        }
        for (
            const auto& [scene, topics] :
            {std::pair{u"SCENE"_s, u"nearest-point push engines"_s},
             {u"CIRCLES"_s, u"distance squared push engines"_s},
             {u"RECTANGLES"_s,
              u"questions not-apart both-forms centre inner-circle outer-circle push engines"_s}}) {
            for (const QString& topic : topics.split(u' ')) {
                commands.append(u"explain %1 --topic %2"_s.arg(scene, topic));
            }
        }
        for (const QString& command : std::as_const(commands)) {
            QTest::newRow(qPrintable(command)) << command;
        }
    }

    void everyDocumentedFlagIsTaken()
    {
        QFETCH(QString, command);
        const Outcome outcome = runReleased(command);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.error));
    }

    void everyDocumentedKeyIsThere_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("released");
        QTest::newRow("circle and rectangle")
            << u"explain SCENE"_s
            << R"({"relation": "apart", "collides": false, "touchingCounts": false, "radius": 20,
                   "nearestPoint": {"x": 200, "y": 100}, "distanceSquared": 19321})"_ba;
        QTest::newRow("circles")
            << u"explain CIRCLES"_s
            << R"({"relation": "touching", "distanceSquared": 2500, "radiusSum": 50})"_ba;
        QTest::newRow("rectangles")
            << u"explain RECTANGLES"_s << R"({"conditions": [true, true, false, true]})"_ba;
        QTest::newRow("run") << u"run SCENE --frames 100"_s
                             << R"({"firstHit": 40, "passedThrough": null})"_ba;
        QTest::newRow("check")
            << u"check CODE"_s
            << R"({"outcome": "right", "touching": "counts", "line": null, "engineMessage": null,
                   "mistake": null, "counterexample": null, "message": "*", "reading": "*"})"_ba;
    }

    void everyDocumentedKeyIsThere()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, released);
        const QJsonObject now =
            QJsonDocument::fromJson(runReleased(command + u" --json"_s).out.toUtf8()).object();
        const QJsonObject then = QJsonDocument::fromJson(released).object();
        QVERIFY(now[u"file"].isString() && !then.isEmpty());
        for (const QString& key : then.keys()) {
            // A star stands for any words.
            QVERIFY2(then[key] == u"*"_s ? now[key].isString() : now[key] == then[key],
                     qPrintable(key));
        }
    }

private:
    /// The words in capitals stand for files.
    Outcome runReleased(const QString& command)
    {
        writeFile(m_folder.filePath(u"hit.py"_s),
                  "def hit(x1, y1, r1, x2, y2, r2):\n"
                  "    return (x2 - x1) ** 2 + (y2 - y1) ** 2 <= (r1 + r2) ** 2\n");
        const QHash<QString, QString> files{
            {u"SCENE"_s, stored(u"saved.hitbox"_s)},
            {u"CIRCLES"_s, sourcePath(u"tests/scenes/circles-3-4-5.hitbox"_s)},
            {u"RECTANGLES"_s, sourcePath(u"tests/scenes/only-3-no.hitbox"_s)},
            {u"CODE"_s, m_folder.filePath(u"hit.py"_s)}};
        QStringList arguments;
        for (const QString& word : command.split(u' ')) {
            arguments.append(word.startsWith(u"OUT") ? m_folder.filePath(word)
                                                     : files.value(word, word));
        }
        return runLab(arguments);
    }

    QTemporaryDir m_folder;
};

QTEST_MAIN(FirstReleaseTest)
#include "first_release_test.moc"
