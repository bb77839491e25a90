#include "core/files/scene_file.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Scene scene = sceneOf({Rectangle{80, 80, 40, 40}, Rectangle{100, 130, 40, 20}},
                              TouchRule::DoesNotCount);
        scene.title = u"<b>Les</b> & %1"_s;
        scene.shapes[0].name = u"</text><a>"_s;
        QVERIFY(saveScene(m_folder.filePath(u"a.hitbox"_s), scene));
    }

    void thePngIsSharpAndShowsTheShapes()
    {
        QCOMPARE(exportAs(u"ação 1.PNG"_s).status, 0);
        const QImage image(m_folder.filePath(u"ação 1.PNG"_s));
        QVERIFY(image.width() > 2000);
        int blue = 0;
        for (int y = 0; y < image.height(); ++y) {
            blue +=
                image.pixelColor(image.width() * 27 / 100, y) == QColor(0x9c, 0xc4, 0xfa) ? 1 : 0;
        }
        QVERIFY(blue > 100);
    }

    void usersTextStaysTextInSvg()
    {
        QCOMPARE(exportAs(u"a.svg"_s, {u"--lang=nl"_s}).status, 0);
        QXmlStreamReader xml(contentsOf(m_folder.filePath(u"a.svg"_s)));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                QVERIFY(xml.attributes().value(u"font-family"_s).contains(u','));
                texts.append(xml.readElementText().trimmed());
            }
        }
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains(u"<b>Les</b> & %1") && texts.contains(u"</text><a>") &&
                texts.contains(u"GEEN BOTSING"));
    }

    void programsAreWrittenInTheChosenLanguage()
    {
        QCOMPARE(exportAs(u"a.py"_s, {u"--lang=pt"_s}).status, 0);
        QVERIFY(contentsOf(m_folder.filePath(u"a.py"_s)).contains("class Retangulo:"));
        QCOMPARE(exportAs(u"a.js"_s).status, 0);
        QVERIFY(contentsOf(m_folder.filePath(u"a.js"_s)).contains("createCanvas(200, 200)"));
    }

    void whatCannotBeWrittenIsRefused()
    {
        QCOMPARE(exportAs(u"a.docx"_s).status, 2);
        const Outcome outcome = exportAs(u"gone/a.png"_s);
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.error.contains(
            QDir::toNativeSeparators(u"gone/a.png: The folder does not exist."_s)));
    }

private:
    Outcome exportAs(const QString& name, const QStringList& options = {}) const
    {
        return runLab(QStringList{u"export"_s, m_folder.filePath(u"a.hitbox"_s), u"--to"_s,
                                  m_folder.filePath(name)} +
                      options);
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
