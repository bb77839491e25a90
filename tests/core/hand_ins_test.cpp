#include "core/checking/batch.h"
#include "core/files/stored_files.h"
#include "tests/support/hand_ins.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString summaryOf(const Result<Project>& project)
{
    if (!project) {
        return project.problem().toString();
    }
    QStringList names;
    std::ranges::transform(project->scripts(), std::back_inserter(names), &SourceFile::name);
    return names.join(u' ');
}

QString projectInZip(const QByteArray& zip)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"game.zip"_s), zip);
    return summaryOf(readHandIn(folder.filePath(u"game.zip"_s)).project());
}

} // namespace

class HandInsTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWhoseFilesWereAllRenamedIsTheSameGame()
    {
        const Files clean = sampleProject(u"loses-lives"_s);
        const QTemporaryDir home;
        writeFolder(home.filePath(u"clean"_s), clean);
        const QString code = readHandIn(home.filePath(u"clean"_s)).project()->joined();
        for (const QString& added : {u".txt"_s, u" (1)"_s, u"(2).TXT"_s}) {
            Files renamed;
            for (const auto& [name, bytes] : clean.asKeyValueRange()) {
                renamed.insert(name + added, bytes);
            }
            writeFolder(home.filePath(u"game"_s + added), renamed);
            const Result<Project> project = readHandIn(home.filePath(u"game"_s + added)).project();
            QVERIFY(project && !project->lacksScripts());
            QCOMPARE(project->joined(), code);
        }
        const Result<Project> fromPage =
            readHandIn(home.filePath(u"game.txt/index.html.txt"_s)).project();
        QVERIFY(fromPage);
        QCOMPARE(fromPage->joined(), code);
    }

    void aRenamedNotebookIsStillANotebook()
    {
        const QTemporaryDir home;
        writeFolder(home.path(), {{u"Eva.ipynb.txt"_s,
                                   R"({"cells": [{"cell_type": "code", "source": ["x = 1"]}]})"}});
        QCOMPARE(readHandIn(home.path()).project()->joined(), u"x = 1\n");
    }

    void scriptsLoadInThePagesOrderAndKeepTheirLines()
    {
        const Project project{
            {{u"<!-- <script src='old.js'></script> -->\n<SCRIPT src=\"./b.js?v=2\"></SCRIPT>\n<script>\nlet a;</script>"_s,
              Dialect::JavaScript, u"index.html"_s},
             {u"let b;"_s, Dialect::JavaScript, u"b.js"_s}}};
        QCOMPARE(project.joined(), u"let b;\n\n\n\nlet a;");
        QCOMPARE(project.lineAt(5).file + QString::number(project.lineAt(5).line), u"index.html4");
    }

    void aZipPastALimitIsRefusedWithTheCause()
    {
        QCOMPARE(projectInZip(zipOf({{u"../out.py"_s, "1"}})),
                 u"The entry ../out.py leads out of its zip.");
        QVERIFY(projectInZip(zipOf({{u"a/"_s.repeated(storedDepthLimit + 1) + u"a.py"_s, "1"}}))
                    .startsWith(u"It goes deeper"));
        QByteArray nested = zipOf({{u"a.py"_s, "1"}});
        for (int depth = 2; depth <= storedZipDepthLimit + 1; ++depth) {
            nested = zipOf({{u"a.zip"_s, nested}});
            QCOMPARE(projectInZip(nested).contains(u"It goes deeper"), depth > storedZipDepthLimit);
        }
        Files many;
        for (int index = 0; index <= storedEntryLimit; ++index) {
            many[QString::number(index)] = {};
        }
        QVERIFY(projectInZip(zipOf(many)).startsWith(u"There are more files"));
        QVERIFY(projectInZip(zipOf({{u"bomb.py"_s, QByteArray(50 << 20, '#')}}))
                    .endsWith(u"limit of 200 kB."));
    }

    void aBrowsersCopyIsThePagesScript()
    {
        QCOMPARE(projectInZip(zipOf({{u"index.html"_s, "<script src=sketch.js></script>"},
                                     {u"sketch (1).js"_s, "1"},
                                     {u"sketch (2).js"_s, "2"}})),
                 u"sketch (2).js");
    }

    void aMacsAccentsAreThoseOfTheCode()
    {
        QCOMPARE(
            projectInZip(zipOf({{u"jogo.py"_s, "import colisão"}, {u"colisa\u0303o.py"_s, "1"}})),
            u"colisão.py jogo.py");
    }

    void aLauncherPageHidesNoGame()
    {
        QCOMPARE(projectInZip(
                     zipOf({{u"index.html"_s, "<script src='https://a.example/pyxel.js'></script>"
                                              "<script>launchPyxel({name: 'a.pyw'})</script>"},
                            {u"a.pyw"_s, "x = 1"}})),
                 u"a.pyw");
        const QByteArray packed = zipOf({{u"game/b.py"_s, "x = 1"}}).toBase64();
        QCOMPARE(projectInZip(
                     zipOf({{u"game.html"_s, "<script>launchPyxel({command: \"play\", base64: \"" +
                                                 packed + "\"})</script>"}})),
                 u"b.py");
    }

    void aPageCannotNameAFileOutsideItsFolder()
    {
        const QTemporaryDir folder;
        writeFolder(folder.path(),
                    {{u"marks.js"_s, "1"},
                     {u"game/a.js"_s, "1"},
                     {u"game/index.html"_s,
                      "<script src='../marks.js'></script><script src=a.js></script>"}});
        QCOMPARE(summaryOf(readHandIn(folder.filePath(u"game/index.html"_s)).project()), u"a.js");
    }
};

QTEST_GUILESS_MAIN(HandInsTest)
#include "hand_ins_test.moc"
