#include "tests/support/engine_run.h"

#include <QRandomGenerator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;
using Kind = RunError::Kind;

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void whatRunsAwayEndsWithItsLine_data()
    {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QString>("code");
        QTest::addColumn<Kind>("kind");
        const auto row = [](Dialect dialect, const char* code, Kind kind) {
            QTest::newRow(code) << dialect << u"x = 1;\n"_s + QString::fromUtf8(code) << kind;
        };
        row(Dialect::Python, "while True: pass", Kind::NeverEnds);
        row(Dialect::Python, "sum(range(10 ** 15))", Kind::NeverEnds);
        row(Dialect::Python, "x = 9 ** 9 ** 9", Kind::NeverEnds);
        row(Dialect::Python,
            R"(exec('while True:\n try:\n  while True: pass\n except BaseException: pass'))",
            Kind::NeverEnds);
        row(Dialect::Python, "f = lambda: f(); f()", Kind::TooDeep);
        row(Dialect::Python,
            "import sys; sys.setrecursionlimit(10 ** 6); f = lambda n: list(map(f, [n])); f(1)",
            Kind::TooDeep);
        row(Dialect::Python, "while True: print('and on')", Kind::TooMuchOutput);
        row(Dialect::Python, "x = [bytearray(10 ** 7) for _ in range(99)]", Kind::OutOfMemory);
        row(Dialect::Python, "input()", Kind::AsksForInput);
        row(Dialect::Python, "import os; os._exit(0)", Kind::Exits);
        row(Dialect::JavaScript, "while (true) { x++; }", Kind::NeverEnds);
        row(Dialect::JavaScript, "(async () => { for (;;) try { for (;;) x++; } catch {} })()",
            Kind::NeverEnds);
        row(Dialect::JavaScript, "const f = () => f() + 1; f()", Kind::TooDeep);
        row(Dialect::JavaScript, "for (;;) console.log('and on')", Kind::TooMuchOutput);
        row(Dialect::JavaScript, "for (const all = []; ; ) all.push(new Uint8Array(1e7))",
            Kind::OutOfMemory);
    }

    void whatRunsAwayEndsWithItsLine()
    {
        QFETCH(Dialect, dialect);
        QFETCH(QString, code);
        QFETCH(Kind, kind);
        Engine engine(dialect, neverCancelled);
        const RunError error = runFragment(engine, code).error.value_or(RunError());
        QVERIFY2(error.kind == kind, qPrintable(error.message));
        QCOMPARE(error.line, 2);
    }

    void aRestoredProgramRunsOnAlikeWhateverCameBetween()
    {
        const QMap<Dialect, QStringList> programs{
            {Dialect::Python,
             {u"import random, time\nseen = globals().get('seen', []) + [random.random()]\n"
              "open('score', 'a').write('x'); print(len(open('score').read()), sum(seen), time.time())"_s,
              u"import os; os._exit(1)"_s, u"1 / 0"_s, u"while True: pass"_s,
              u"x = bytearray(10 ** 7)"_s}},
            {Dialect::JavaScript,
             {u"globalThis.sum = (globalThis.sum ?? 0) + Math.random(); console.log(sum, Date.now())"_s,
              u"null.x"_s, u"for (;;) {}"_s, u"(function f() { f(); })()"_s,
              u"x = new Uint8Array(1e7)"_s}}};
        QRandomGenerator random(1);
        for (const auto& [dialect, sources] : programs.asKeyValueRange()) {
            Engine engine(dialect, neverCancelled);
            QString last = printedIn(runFragment(engine, sources.first()));
            for (int round = 0; round < 8; ++round) {
                const EngineSnapshot snapshot = engine.save();
                const EngineReply first = runAgain(engine);
                QVERIFY2(!first.error && printedIn(first) != last, qPrintable(printedIn(first)));
                runFragment(engine, sources.at(random.bounded(1, 5)));
                engine.restore(snapshot);
                const EngineReply second = runAgain(engine);
                last = printedIn(second);
                QCOMPARE(last, printedIn(first));
                QCOMPARE(second.work, first.work);
            }
        }
    }

    void nothingOfOneLearnerIsLeftForTheNext()
    {
        {
            Engine engine(Dialect::Python, neverCancelled);
            engine.setFiles({{u"secret.txt"_s, "mine"}});
            QCOMPARE(
                printedIn(runFragment(
                    engine,
                    u"import math; math.pi = 3; open('note', 'w'); print(open('SECRET.txt').read())"_s)),
                u"mine");
        }
        Engine engine(Dialect::Python, neverCancelled);
        QCOMPARE(printedIn(runFragment(
                     engine, u"import math, os; print(round(math.pi, 2), os.listdir())"_s)),
                 u"3.14 []");
    }

    void modulesAreImportedAndAnErrorNamesItsFile()
    {
        Engine engine(Dialect::Python, neverCancelled);
        engine.setFiles({{u"parts/ação.py"_s, "SIZE = 4\ndef spin():\n    while True: pass\n"}});
        QCOMPARE(
            printedIn(runFragment(
                engine,
                u"import dataclasses, json, zipfile, zlib, time\nfrom parts import ação\ntime.sleep(500); print(ação.SIZE)"_s)),
            u"4");
        const RunError error = runFragment(engine, u"from parts.ação import spin; spin()"_s)
                                   .error.value_or(RunError());
        QCOMPARE(error.file, u"parts/ação.py");
        QCOMPARE(error.line, 3);
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
