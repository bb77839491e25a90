#include "core/text/language.h"
#include "core/text/whole_number.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void proseFollowsTheLanguageAndCodeDoesNot()
    {
        const Text text = symbols("%1 %2", Decimal{-1'234'505, 3}, Coord{1'000'000});
        QCOMPARE(text.toString(), u"−1234.505 1000000");
        for (const Language language : {Language::Dutch, Language::Portuguese}) {
            installLanguage(language);
            QCOMPARE(text.toString(), u"−1234,505 1000000");
            QCOMPARE(text.toString(Notation::Code), u"-1234.505 1000000");
        }
        QCOMPARE(verbatim(Decimal{5, 3}).toString(), u"0,005");
    }

    void aUsersTextIsNeverTakenForAPattern()
    {
        QCOMPARE(symbols("%1 and %2", u"%2"_s, u"%1"_s).toString(), u"%2 and %1");
    }

    void oneLineDropsWhatCannotBeSeen()
    {
        QCOMPARE(oneLine(u" a\nb\x1b[0m\u202e c "_s, 20), u"a b [0m c");
        QCOMPARE(oneLine(u"ab😀😀"_s, 4), u"ab…");
    }

    void theSystemsFirstKnownLanguageIsChosen()
    {
        QCOMPARE(firstSpoken({u"fy-NL"_s, u"nl_BE"_s, u"en"_s}), Language::Dutch);
        QCOMPARE(firstSpoken({u"PT-pt"_s}), Language::Portuguese);
        QCOMPARE(firstSpoken({u"de"_s}), Language::English);
    }

    void typedNumbers_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto& [typed, expected] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {" 40 ", "40"},
                 {"−7", "-7"},
                 {"+3", "3"},
                 {"40,0", "40"},
                 {"40.00", "40"},
                 {"007", "7"},
                 {"1,5", "not a whole number"},
                 {"1.5", "not a whole number"},
                 {",5", "not a whole number"},
                 {"1.000", "unclear"},
                 {"1,000", "unclear"},
                 {"1 000", "unclear"},
                 {"1 5", "not a number"},
                 {"1e3", "not a number"},
                 {"-", "not a number"},
                 {"0x10", "not a number"},
                 {"1000001", "out of range"},
                 {"99999999999999999999999", "out of range"},
                 {" ", "Type a whole number"}}) {
            QTest::newRow(typed) << QString::fromUtf8(expected);
        }
    }

    void typedNumbers()
    {
        QFETCH(QString, expected);
        const auto number = readWholeNumber(QString::fromUtf8(QTest::currentDataTag()), {});
        if (number) {
            QCOMPARE(QString::number(*number), expected);
        } else {
            QVERIFY(expected.back().isLetter() && number.problem().toString().contains(expected));
        }
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
