#include "core/checking/batch.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QElapsedTimer>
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

    void thousandPythonAttempts()
    {
        const QStringList python = samples(u"*.py.txt"_s);
        QStringList paths;
        while (paths.size() < 1000) {
            paths.append(python[paths.size() % python.size()]);
        }
        QElapsedTimer timer;
        timer.start();
        int checked = 0;
        checkFiles(paths, {}, m_never,
                   [&](const FileReport& file) { checked += file.report ? 1 : 0; });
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
