#include "core/files/scene_file.h"
#include "tests/support/samples.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString sample()
{
    return uR"({
  "title": "Colisão – één",
  "world": {"width": 200, "height": 100},
  "shapes": [
    {"type": "rectangle", "name": "r1", "x": 30, "y": 31, "width": 40, "height": 41},
    {"type": "circle", "x": 120, "y": 50, "radius": 15, "vx": -2, "colour": "#d9a441"}
  ]
}
)"_s;
}

QByteArray changed(const QString& from, const QString& to)
{
    return sample().replace(from, to).toUtf8();
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flags flags)
{
    return QStringEncoder(encoding, flags).encode(sample());
}

} // namespace

class SceneReaderTest : public QObject {
    Q_OBJECT

private slots:
    void howeverNotepadSavesItIsTheSameScene_data()
    {
        constexpr auto bom = QStringConverter::Flag::WriteBom;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << sample().toUtf8();
        QTest::newRow("BOM") << encoded(QStringConverter::Utf8, bom);
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE, bom);
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE, bom);
        QTest::newRow("CRLF") << changed(u"\n"_s, u"\r\n"_s);
        QTest::newRow("40.0") << changed(u"40"_s, u"40.0"_s);
        QTest::newRow("keyword case") << changed(u"circle"_s, u"Circle"_s);
        QTest::newRow("key case") << changed(u"width"_s, u"WIDTH"_s);
        QTest::newRow("colour case") << changed(u"d9a441"_s, u"D9A441"_s);
        QTest::newRow("True") << changed(u"\"world\""_s, u"\"touchingCounts\": True, \"world\""_s);
    }

    void howeverNotepadSavesItIsTheSameScene()
    {
        QFETCH(QByteArray, bytes);
        const Scene expected{.title = u"Colisão – één"_s,
                             .world = {200, 100},
                             .rule = TouchRule::Counts,
                             .shapes = {{u"r1"_s, Rectangle{30, 31, 40, 41}},
                                        {u"c2"_s, Circle{{120, 50}, 15}, {-2, 0}, 0xd9a441}}};
        const auto reading = parseScene(bytes);
        QVERIFY2(reading, qPrintable(reading ? QString() : reading.problem().toString()));
        QVERIFY(reading->scene == expected);
        QVERIFY(reading->warnings.isEmpty());
    }

    void anotherEncodingIsNotGuessedAt()
    {
        for (const QByteArray& bytes :
             {encoded(QStringConverter::Utf16LE, {}), sample().toLatin1()}) {
            const auto reading = parseScene(bytes);
            QVERIFY(!reading && reading.problem().toString().endsWith(u"save it as UTF-8."));
        }
    }

    void aRefusalNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* message, const QByteArray& bytes) {
            QTest::newRow(message) << bytes;
        };
        row("The file is empty", " \n");
        row("not a Hitbox Lab file", "[1]");
        row("not text in UTF-8", "\x89PNG\0\0\0"_ba);
        row("Line 5: Remove the last comma before }", changed(u"41},"_s, u"41,},"_s));
        row("Line 6: A comma, a double quote or a closing bracket is missing",
            changed(u"41},"_s, u"41}"_s));
        row("Line 2: Use straight double quotes", changed(u"\"title\""_s, u"“title”"_s));
        row("Line 2: A double quote (\") is missing", changed(u"één\""_s, u"één"_s));
        row("Line 6: “1,5” has a comma", changed(u"15"_s, u"1,5"_s));
        row("Line 5: “x” is given twice", changed(u"\"y\": 31"_s, u"\"X\": 31"_s));
        row("Line 3: Comments are not allowed", changed(u"100},"_s, u"100}, // wide"_s));
        row("Line 6: The file stops in the middle",
            sample().left(sample().indexOf(u"\"radius\"")).toUtf8());
        row("too many brackets", "{\"a\":" + QByteArray(100'000, '['));
        row("Shape 2: The field “radius” must be a whole number, not 1.5",
            changed(u"15"_s, u"1.5"_s));
        row("Shape 2: The field “radius” must be from 1 to 1000000, not 0",
            changed(u"15"_s, u"0"_s));
        row("Shape 1: The field “x” must be from −1000000 to 1000000", changed(u"30"_s, u"1e30"_s));
        row("Shape 1: The field “x” must be a number without quotes",
            changed(u"30"_s, u"\"30\""_s));
        row("Shape 1: The field “y” is missing", changed(u"\"y\": 31,"_s, {}));
        row("Shape 2: The field “type” must be “circle”, “rectangle”, “point”",
            changed(u"circle"_s, u"cirkel"_s));
        row("Shape 2: The field “colour” must look like", changed(u"#d9a441"_s, u"red"_s));
        row("“world”: The field “width” must be from 1", changed(u"200"_s, u"-1"_s));
        row("The field “shapes” is missing", "{}");
        row("Update Hitbox Lab", R"({"version": 3, "shapes": 7})");
        row("This is not a scene", R"({"format": "hitbox-lab/lesson", "shapes": []})");
        row("5001 shapes, and the limit is 5000",
            "{\"shapes\": [" + QByteArray("{},").repeated(5000) + "{}]}");
    }

    void aRefusalNamesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        const auto reading = parseScene(bytes);
        QVERIFY(!reading);
        const QString message = reading.problem().toString();
        QVERIFY2(message.contains(QString::fromUtf8(QTest::currentDataTag())), qPrintable(message));
    }

    void anUnknownFieldIsNamedAndKept()
    {
        const auto reading =
            parseScene(changed(u"\"vx\""_s, u"\"mass\": [1, {\"kg\": true}], \"vx\""_s));
        QCOMPARE(reading->warnings.size(), 1);
        QVERIFY(
            reading->warnings[0].toString().startsWith(u"Shape 2: The field “mass” is unknown"));
        const QByteArray saved = sceneText(reading->scene);
        QVERIFY(saved.contains(R"("mass": [1,{"kg":true}])"));
        QVERIFY(parseScene(saved)->scene == reading->scene);
    }

    void whatIsWrittenReadsBackTheSameWithOneShapeToALine()
    {
        RandomFigures random(10);
        for (int count = 0; count < 40; ++count) {
            Scene scene{.title = u"a \"b\"\n\\ 😀 // “c”"_s,
                        .world = {7, 9},
                        .rule = bothRules.at(count % 2)};
            for (int i = 0; i < count; ++i) {
                scene.shapes.append({u"{%1}, ã"_s.arg(i),
                                     random.figure(coordLimit),
                                     {random.between(-1, 1), random.between(-1, 1)},
                                     i * 99});
            }
            const QByteArray text = sceneText(scene);
            QVERIFY(parseScene(text)->scene == scene);
            QCOMPARE(text.count("\n    {\"type\""), count);
        }
    }

    void aFileOverTheLimitIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"een ação.hitbox"_s);
        writeFile(path, sample().toUtf8());
        QVERIFY(readSceneFile(path));
        writeFile(path, sample().toUtf8().leftJustified(sceneFileLimit + 1, ' '));
        QCOMPARE(readSceneFile(path).problem().toString(),
                 QDir::toNativeSeparators(path) +
                     u": The file is larger than the limit of 2 MB."_s);
    }
};

QTEST_GUILESS_MAIN(SceneReaderTest)
#include "scene_reader_test.moc"
