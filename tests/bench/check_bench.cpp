#include "core/checking/batch.h"
#include "tests/support/hand_ins.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class CheckBench : public QObject {
    Q_OBJECT

private slots:
    void oneAttempt()
    {
        QList<qint64> times;
        for (const QString& path : samples(u"*.??.txt"_s)) {
            if (!path.contains(u"endless")) {
                const auto source = readSourceFile(path);
                QElapsedTimer timer;
                timer.start();
                QVERIFY(Attempt(source->text, source->dialect, m_never).check(Wishes()).finding !=
                        Finding::Undecided);
                times.append(timer.elapsed());
            }
        }
        std::ranges::sort(times);
        qInfo("one attempt: median %lld ms, worst %lld ms", times[times.size() / 2], times.last());
    }

    void aLongFile()
    {
        for (const auto& [name, dialect] : {std::pair(u"pyxel-game.py"_s, Dialect::Python),
                                            {u"ball-class.js"_s, Dialect::JavaScript}}) {
            const QString sample =
                readSourceFile(sourcePath(u"tests/attempts/%1.txt"_s.arg(name)))->text;
            const QString step =
                dialect == Dialect::Python
                    ? u"def step%1(a, b):\n    a.x += b.vx\n    if abs(a.x - b.x) < %1 and abs(a.y - b.y) < 8:\n        a.lives -= 1\n"_s
                    : u"function step%1(a, b) {\n  a.x += b.vx;\n  if (dist(a.x, a.y, b.x, b.y) < %1) a.lives--;\n}\n"_s;
            for (const auto& [mostLines, mostLetters] :
                 {std::pair(300, sourceLimit), {1'000'000, sourceLimit - 200}}) {
                QString source = sample;
                for (int count = 1; source.count(u'\n') < mostLines && source.size() < mostLetters;
                     ++count) {
                    source.prepend(step.arg(count));
                }
                std::array<qint64, 5> times{};
                for (qint64& time : times) {
                    QElapsedTimer timer;
                    timer.start();
                    QVERIFY(!Attempt(source, dialect, m_never).check(Wishes()).tests.isEmpty());
                    time = timer.elapsed();
                }
                std::ranges::sort(times);
                qInfo("%s, %lld lines, %lld kB: median %lld ms, worst %lld ms", qPrintable(name),
                      source.count(u'\n'), source.size() / 1000, times[times.size() / 2],
                      times.back());
            }
        }
    }

    void traceAndRepair()
    {
        QList<double> traces;
        qint64 worstRepair = 0;
        for (const QString& path :
             samples(u"*.??.txt"_s).filter(QRegularExpression(u"^(?!.*endless)"_s))) {
            const auto source = readSourceFile(path);
            Attempt attempt(source->text, source->dialect, m_never);
            const Report report = attempt.check(Wishes());
            QElapsedTimer timer;
            for (const Probe& probe : report.finding == Finding::Wrong && report.reading
                                          ? probesFor(*report.reading).first(100)
                                          : QList<Probe>()) {
                timer.start();
                attempt.ask({probe}, 0);
                attempt.trace(probe);
                traces.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
            timer.start();
            tutoringFor(attempt.outline(), report, decidingTestOf(report), {}, m_never);
            worstRepair = std::max(worstRepair, timer.elapsed());
        }
        std::ranges::sort(traces);
        qInfo("answer and trace: 95th percentile %.2f ms; repair: worst %lld ms",
              traces[traces.size() * 95 / 100], worstRepair);
    }

    void projects()
    {
        const QTemporaryDir folder;
        const QStringList names =
            QDir(sourcePath(u"tests/projects"_s)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        Files everyone;
        for (int learner = 0; learner < 30; ++learner) {
            everyone[u"%1.zip"_s.arg(learner)] =
                zipOf(sampleProject(names[learner % names.size()]));
        }
        writeFile(folder.filePath(u"class.zip"_s), zipOf(everyone));
        QElapsedTimer timer;
        timer.start();
        const QList<HandIn> handIns = readClass(folder.filePath(u"class.zip"_s))->handIns;
        QCOMPARE(checkHandIns(handIns, {}).results().size(), 30);
        qInfo("a class of 30: %lld ms", timer.elapsed());
        qint64 worst = 0;
        for (const HandIn& handIn : handIns.first(names.size())) {
            timer.start();
            QVERIFY(checkHandIns({handIn}, {}).result().report->game);
            worst = std::max(worst, timer.elapsed());
        }
        qInfo("one project: worst %lld ms", worst);
    }

    void thousandPythonAttempts()
    {
        QStringList python = samples(u"*.py.txt"_s);
        python.removeIf([](const QString& path) { // Games have a benchmark of their own.
            return Project{{*readSourceFile(path)}}.isGame();
        });
        QStringList paths;
        while (paths.size() < 1000) {
            paths.append(python[paths.size() % python.size()]);
        }
        QElapsedTimer timer;
        timer.start();
        const auto checked =
            std::ranges::count_if(checkFiles(paths, {}).results(), [](const FileReport& file) {
                return static_cast<bool>(file.report);
            });
        QCOMPARE(checked, 1000);
        qInfo("1000 attempts: %.1f s", static_cast<double>(timer.elapsed()) / 1000);
    }

private:
    static QStringList samples(const QString& pattern)
    {
        const QDir folder(sourcePath(u"tests/attempts"_s));
        return folder.entryList({pattern}).replaceInStrings(QRegularExpression(u"^"_s),
                                                            folder.path() + u'/');
    }

    std::atomic_bool m_never = false;
};

QTEST_GUILESS_MAIN(CheckBench)
#include "check_bench.moc"
