#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox::test;

namespace {

QString oneAxis()
{
    return u"# colisão\ndef colisão(x1, y1, l1, a1, x2, y2, l2, a2):\n    return x1 + l1 > x2 and x1 < x2 + l2\n"_s;
}

} // namespace

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingReadsTheSameAndAFolderComesInOrder()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"a1.py"_s),
                  oneAxis().replace(u"def colisão"_s, u"def colisao"_s).toLatin1());
        writeFile(folder.filePath(u"a2.py"_s),
                  "\xef\xbb\xbf" + oneAxis().replace(u'\n', u"\r\n"_s).toUtf8());
        writeFile(folder.filePath(u"a3.py"_s),
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                      .encode(oneAxis()));
        writeFile(folder.filePath(u"a0.py"_s), QByteArray(200'001, '#'));
        const Outcome outcome = runLab({u"check"_s, folder.path(), u"--json"_s});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.error.contains(u"a0.py: The code is longer than the limit of 200 kB."));
        const QStringList lines = outcome.out.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        for (int index = 0; index < 3; ++index) {
            const QJsonObject result = QJsonDocument::fromJson(lines[index].toUtf8()).object();
            QCOMPARE(result[u"file"], folder.filePath(u"a%1.py"_s.arg(index + 1)));
            QCOMPARE(result[u"mistake"], u"one-axis"_s);
            QVERIFY(result[u"line"].toInt() > 0 && result[u"touching"].isNull());
            QCOMPARE(result[u"counterexample"][u"shapes"].toArray().size(), 2);
        }
    }

    void theCsvSuitsADutchSpreadsheetAndHasNoFormulas()
    {
        const QTemporaryDir folder;
        // Windows allows no quotation mark in a name.
        const QString name = QSysInfo::kernelType() == u"winnt" ? u"=1+1;x.py"_s : u"=1+1;\"x.py"_s;
        writeFile(folder.filePath(name), oneAxis().toUtf8());
        const QString program = QFileInfo(QStringLiteral(HITBOX_PROGRAM)).absoluteFilePath();
        const auto goBack =
            qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        QCOMPARE(run(program, {u"check"_s, name, u"--lang=nl"_s, u"--csv=uit.csv"_s}).status, 0);
        const QByteArray csv = contentsOf(folder.filePath(u"uit.csv"_s));
        QVERIFY2(csv.startsWith("\xef\xbb\xbf\"Bestand\";") &&
                     csv.contains(u"\r\n\"'%1\";\"De code klopt niet\";"_s
                                      .arg(QString(name).replace(u'"', u"\"\""_s))
                                      .toUtf8()),
                 csv.constData());
    }

    void aMissingEngineIsNamed()
    {
        const QTemporaryDir folder;
        const QString alone =
            folder.filePath(u"bin/"_s + QFileInfo(QStringLiteral(HITBOX_PROGRAM)).fileName());
        QVERIFY(QDir(folder.path()).mkdir(u"bin"_s) &&
                QFile::copy(QStringLiteral(HITBOX_PROGRAM), alone));
        const Outcome outcome =
            run(alone,
                {u"check"_s, sourcePath(u"tests/attempts/caret-power.js.txt"_s), u"--lang=en"_s});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.error.contains(u"hitbox-engine is missing"));
        QCOMPARE(runLab({u"check"_s, u"a.py"_s, u"--args=tuples"_s}).status, 2);
    }

    void theCsvFollowsTheRegionWhateverTheLanguage()
    {
#ifdef Q_OS_WIN
        QSKIP("The region cannot be set for one process");
#endif
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"a.py"_s), "x = 1\n");
        run(u"env"_s, {u"LC_ALL=nl_NL.UTF-8"_s, QStringLiteral(HITBOX_PROGRAM), u"check"_s,
                       folder.filePath(u"a.py"_s), u"--lang=en"_s, u"--csv"_s,
                       folder.filePath(u"out.csv"_s)});
        QVERIFY(contentsOf(folder.filePath(u"out.csv"_s)).contains("\"File\";"));
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "check_command_test.moc"
