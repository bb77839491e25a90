#include "core/checking/batch.h"
#include "core/checking/report_output.h"
#include "core/text/language.h"
#include "tests/support/hand_ins.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

// The programs in tests/games and tests/fragments are model-written, and their truth is
// model-labelled. The lab may be unsure about any game, but may say nothing false of one.

namespace {

QList<QStringList> labelsIn(const QString& folder)
{
    const QString table =
        QString::fromUtf8(contentsOf(sourcePath(u"tests/%1/expected.tsv"_s.arg(folder))));
    QList<QStringList> rows;
    for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        rows.append(line.split(u'\t'));
    }
    return rows;
}

/// Under the names that a learner would give them.
Files labelledGame(const QString& name)
{
    const QDir folder(sourcePath(u"tests/games/"_s + name));
    Files files;
    for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString own = folder.relativeFilePath(each.next());
        files[own.endsWith(u".txt") ? own.chopped(4) : own] = contentsOf(each.filePath());
    }
    return files;
}

} // namespace

class LabelledProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installLanguage(Language::English); }

    void nothingFalseIsSaidOfAGame()
    {
        const QTemporaryDir folder;
        const QList<QStringList> labels = labelsIn(u"games"_s);
        QList<HandIn> games;
        for (const QStringList& label : labels) {
            writeFolder(folder.filePath(label[0]), labelledGame(label[0]));
            games.append(readHandIn(folder.filePath(label[0])));
        }
        const QList<FileReport> reports = checkHandIns(games, {}).results();

        QStringList falsehoods;
        int caught = 0;
        for (qsizetype index = 0; index < labels.size(); ++index) {
            QVERIFY2(reports[index].report, qPrintable(labels[index][0]));
            const QString outcome = checkJson(reports[index])[u"outcome"].toString();
            const QString& truth = labels[index][1];
            const bool isBroken = truth != u"sound" && truth != u"differs";
            const bool isAccused = outcome != u"right" && outcome != u"undecided";
            if (isBroken ? outcome == u"right" : isAccused) {
                falsehoods.append(labels[index][0] + u": "_s + outcome);
            }
            caught += isBroken && isAccused ? 1 : 0;
        }
        QCOMPARE(falsehoods.join(u", "_s), u"");
        QVERIFY2(caught >= 22, qPrintable(QString::number(caught))); // Silence is no way to pass.
    }

    void nothingFalseIsSaidOfAFragment_data()
    {
        QTest::addColumn<QStringList>("label");
        for (const QStringList& label : labelsIn(u"fragments"_s)) {
            QTest::newRow(qPrintable(label[0])) << label;
        }
    }

    void nothingFalseIsSaidOfAFragment()
    {
        QFETCH(QStringList, label);
        const FileReport file =
            checkFiles({sourcePath(u"tests/fragments/%1.txt"_s.arg(label[0]))}, {}).result();
        QVERIFY(file.report);
        const QJsonObject json = checkJson(file);
        const QString verdict = json[u"tests"][0][u"verdict"].toString();
        // Of a wrong test it is also true that its region differs from the shapes.
        QVERIFY2(verdict == label[1] || (label[1] == u"wrong" && verdict == u"differs"),
                 qPrintable(verdict));
        QCOMPARE(json[u"tests"][0][u"pair"].toString(), label[2]);
    }
};

QTEST_GUILESS_MAIN(LabelledProgramsTest)
#include "labelled_programs_test.moc"
