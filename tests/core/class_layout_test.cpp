#include "core/projects/hand_ins.h"
#include "tests/support/hand_ins.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Each name holds a small game in the language of its ending.
Files gamesCalled(const QString& names)
{
    Files files;
    for (const QString& name : names.split(u'|')) {
        const char* code = name.endsWith(u".js") ? "function setup() {}\nfunction draw() {}"
                                                 : "import pyxel\npyxel.init(9, 9)";
        files[name] = name.endsWith(u".html") ? "<script src=sketch.js></script>" : code;
    }
    return files;
}

/// For each learner the programs, with the one to check first, or why there is none.
QString rowsOf(const Result<ClassWork>& work)
{
    if (!work) {
        return work.problem().toString();
    }
    QStringList rows;
    for (const HandIn& handIn : work->handIns) {
        QStringList programs;
        std::ranges::transform(handIn.programs, std::back_inserter(programs), &Program::name);
        rows.append(
            handIn.name + u": "_s +
            (handIn.project() ? programs.join(u", "_s) : handIn.project().problem().toString()));
    }
    return rows.join(u'|');
}

/// The same must come from a folder and from a zip.
QString rowsOf(const Files& files, const QString& assignment = {})
{
    const QTemporaryDir folder;
    writeFolder(folder.filePath(u"class"_s), files);
    writeFile(folder.filePath(u"class.zip"_s), zipOf(files));
    const QString unpacked = rowsOf(readClass(folder.filePath(u"class"_s), assignment));
    const QString packed = rowsOf(readClass(folder.filePath(u"class.zip"_s), assignment));
    return unpacked == packed ? packed : unpacked + u" but "_s + packed;
}

} // namespace

class ClassLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void eachLearnerHasOneRow_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* title, const char* names, const char* rows) {
            QTest::newRow(title) << QString::fromUtf8(names) << QString::fromUtf8(rows);
        };
        row("Moodle, anonymous",
            "Participant_1_assignsubmission_file/a.py|Participant_2_assignsubmission_file/a.py",
            "Participant (1): a.py|Participant (2): a.py");
        row("Moodle, namesakes",
            "Ana_1_assignsubmission_file_a.py|Ana_2_assignsubmission_file_a.py|Bas_3_assignsubmission_file_/a.py",
            "Ana (1): a.py|Ana (2): a.py|Bas: a.py");
        row("Canvas", "silvaana_1_8_index.html|silvaana_1_9_sketch-1.js|smitbas_LATE_2_7_a.py",
            "silvaana: index.html|smitbas: a.py");
        row("the name last", "game - Ana.py|game - Bas.py", "Ana: game.py|Bas: game.py");
        row("the name first", "Ana - game.py|Ana - report.pdf|Bas - game.py",
            "Ana: game.py|Bas: game.py");
        row("either half may be the name", "Task 3 - Ana.py|Task 3 - Bas.py",
            "Task 3 - Ana.py: Task 3 - Ana.py|Task 3 - Bas.py: Task 3 - Bas.py");
        row("a wrapper and a sheet", "4H/Ana/a.py|4H/Bas/a.py|grades.csv", "Ana: a.py|Bas: a.py");
        row("a wrapper of loose files", "4H/ana.py|4H/bas.py", "ana.py: ana.py|bas.py: bas.py");
        row("a wrapper and the teacher's example", "4H/Ana/a.py|4H/Bas/a.py|example.py",
            "4H/Ana: a.py|4H/Bas: a.py|example.py: example.py");
        row("two classes", "4H/Ana/a.py|4H/Bas/a.py|4I/Ana/a.py|4I/Cas/a.py",
            "4H/Ana: a.py|4H/Bas: a.py|4I/Ana: a.py|4I/Cas: a.py");
        row("a class of one", "Ana/index.html|Ana/sketch.js", "Ana: index.html");
        row("Teams",
            "Student Work/Submitted files/Ana/Game/Version 1/a.py|"
            "Student Work/Submitted files/Ana/Game/Version 2/b.py|"
            "Student Work/Working files/Ana/Game/c.py",
            "Ana: Game/Version 2/b.py, Game/Version 1/a.py");
    }

    void eachLearnerHasOneRow()
    {
        QFETCH(QString, names);
        QFETCH(QString, rows);
        QCOMPARE(rowsOf(gamesCalled(names)), rows);
    }

    void theLatestWorkComesFirstAndTheRestIsNamed_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("other");
        for (
            const QString& pair :
            u"game.py:Version 1/game.py|game_v10.py:game_v9.py|game.py:game - Copy.py|pong.py:backup.py|"
            u"game(1).py:game.py|sketch.js:old/sketch.js|spel.py:kopie van spel.py|main.py:extra.py|"
            u"jogo.py:jogo_v1.py"_s.split(u'|')) {
            QTest::newRow(qPrintable(pair)) << pair.section(u':', 0, 0) << pair.section(u':', 1);
        }
    }

    void theLatestWorkComesFirstAndTheRestIsNamed()
    {
        QFETCH(QString, first);
        QFETCH(QString, other);
        QCOMPARE(rowsOf(gamesCalled(u"Ana/%1|Ana/%2|Bas/a.py"_s.arg(first, other))),
                 u"Ana: %1, %2|Bas: a.py"_s.arg(first, other));
    }

    void ofSeveralAssignmentsOneIsTaken()
    {
        const Files files = gamesCalled(u"Ana/Hits/Version 1/a.py|Ana/Hello/Version 2/b.py|"
                                        u"Bas/Hits/Version 1/c.py|Cas/Dance/Version 1/d.py"_s);
        QCOMPARE(rowsOf(files), u"Ana: Hits/Version 1/a.py|Bas: Hits/Version 1/c.py|"
                                u"Cas: Nothing was handed in for “Hits”.");
        QVERIFY(rowsOf(files, u"Hello"_s).startsWith(u"Ana: Hello/Version 2/b.py|Bas: Nothing"));
        QCOMPARE(rowsOf(files, u"Other"_s), u"There is no assignment called “Other” in it.");
    }

    void nobodyVanishesFromAClass()
    {
        Files files = sampleProject(u"loses-lives"_s, u"Ana/spel/"_s);
        files.insert(
            {{u"Ana/spel/libraries/big.js"_s, "1"},
             {u"Ana/spel/p5.js"_s, "1"},
             {u"__MACOSX/Ana/._sketch.js"_s, "1"},
             {u"Bas.zip"_s, zipOf(sampleProject(u"caret-power"_s))},
             {u"Caio - main.py"_s, "import bola"},
             {u"Caio - bola.py"_s, "x = 1"},
             {u"Dirk.py.txt"_s, "x = 1"},
             {u"Eva.ipynb"_s, R"({"cells": [{"cell_type": "code", "source": ["x = 1"]}]})"},
             {u"Femke.docx"_s, "words"},
             {u"Gui.zip"_s, "no zip"},
             {u"Hugo/venv/lib/site.py"_s, "x = 1"},
             {u"Inês_12_assignsubmission_file_/jogo.pyw"_s, "x = 1"},
             {u"Jan/big.py"_s, QByteArray(sourceLimit + 1, '#')},
             {u"Kim/game.rar"_s, "Rar!"},
             {u"Lia_13_assignsubmission_onlinetext/onlinetext.html"_s,
              "<a href=\"https://p5.example/lia\">"},
             {u"Max/game.pyxapp"_s, zipOf({{u"game/a.py"_s, "x = 1"}})},
             {u"Noa/"_s + u"a/"_s.repeated(storedDepthLimit + 1) + u"a.py"_s, "x = 1"}});
        QCOMPARE(
            rowsOf(files).split(u'|'),
            (QStringList{
                u"Ana: spel/index.html"_s, u"Bas.zip: Bas.zip/index.html"_s, u"Caio: main.py"_s,
                u"Dirk.py.txt: Dirk.py.txt"_s, u"Eva.ipynb: Eva.ipynb"_s,
                u"Femke.docx: There is no Python or JavaScript in it."_s,
                u"Gui.zip: Gui.zip: This zip is damaged, or has a password."_s,
                u"Hugo: There is no Python or JavaScript in it."_s, u"Inês: jogo.pyw"_s,
                u"Jan: big.py: The code is longer than the limit of 200 kB."_s,
                u"Kim: The lab cannot open game.rar. Unpack it first, or ask for a zip."_s,
                u"Lia: There is no code in it, only a link: https://p5.example/lia"_s,
                u"Max: game.pyxapp/game/a.py"_s,
                u"Noa: It goes deeper than the limit of 16 folders or 3 zips within each other."_s}));
    }

    void songsDoNotCountAgainstTheClass()
    {
        QByteArray song(8 << 20, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(song.data()), song.size() / 4);
        const QByteArray zip = zipOf({{u"a.py"_s, "x = 1"}, {u"song.mp3"_s, song}});
        const QTemporaryDir folder;
        for (int learner = 0; learner < 30; ++learner) {
            writeFile(folder.filePath(u"%1.zip"_s.arg(learner)), zip);
        }
        QCOMPARE(rowsOf(readClass(folder.path())).count(u".zip/a.py"_s), 30);
    }

    void namesInAnUnknownCodePageAreGivenAsTheCause()
    {
        QByteArray zip = zipOf({{u"Ana/jogo.py"_s, "import colisão"},
                                {u"Ana/colis#o.py"_s, "x = 1"},
                                {u"Jos#/jogo.py"_s, "x = 1"}});
        zip.replace("colis#o", "colis\xc6o").replace("Jos#", "Jos\x82"); // As Windows writes them.
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"class.zip"_s), zip);
        const auto work = readClass(folder.filePath(u"class.zip"_s));
        QVERIFY(rowsOf(work).startsWith(u"Ana: The zip does not say how it writes accents"));
        QVERIFY(rowsOf(work).endsWith(u"|José: jogo.py"));
        QCOMPARE(work->handIns.last().remarks.size(), 1);
    }

    void aClassIsNotTakenForOneLearner()
    {
        for (const auto& [names, isClass] : {std::pair(u"Ana/a.py|Bas/a.py"_s, true),
                                             {u"game - Ana.py|game - Bas.py"_s, true},
                                             {u"game.py|old/game.py|backup/game.py"_s, false},
                                             {u"v1/game.py|v2/game.py"_s, false},
                                             {u"main.py|levels/a.py|tools/b.py"_s, false}}) {
            const QTemporaryDir folder;
            writeFolder(folder.path(), gamesCalled(names));
            QVERIFY2(readHandIn(folder.path()).isWholeClass == isClass, qPrintable(names));
        }
    }
};

QTEST_GUILESS_MAIN(ClassLayoutTest)
#include "class_layout_test.moc"
