#include "tests/support/lab_window.h"

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class FieldsTest : public GuiTest {
    Q_OBJECT

private slots:
    void oneAndAHalfNeverBecomesFifteen_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("reason");
        QTest::newRow("en") << Language::English << u"radius of c1"_s << u"is not a whole number"_s;
        QTest::newRow("nl") << Language::Dutch << u"straal van c1"_s << u"is geen geheel getal"_s;
        QTest::newRow("pt") << Language::Portuguese << u"raio de c1"_s
                            << u"não é um número inteiro"_s;
    }

    void oneAndAHalfNeverBecomesFifteen()
    {
        QFETCH(Language, language);
        QFETCH(QString, field);
        QFETCH(QString, reason);
        LabWindow lab(language);
        for (const QString& typed : {u"1,5"_s, u"1.5"_s}) {
            lab.type(field, typed);
            QVERIFY2(lab.notice().startsWith(u"%1: “%2” %3"_s.arg(field, typed, reason)),
                     qPrintable(lab.notice()));
            QCOMPARE(lab.field(field), typed);
            lab.key(Qt::Key_Tab);
            QCOMPARE(lab.field(field), u"40");
            QVERIFY(lab.panelText().contains(u"40 + 30"));
        }
        lab.type(field, u"15"_s);
        QVERIFY(lab.notice().isEmpty() && lab.panelText().contains(u"15 + 30"));
    }

    void aSizeOfZeroIsRefusedWithTheRange()
    {
        LabWindow lab;
        lab.type(u"radius of c2"_s, u"0"_s);
        QVERIFY(lab.notice().endsWith(u"from 1 to 1000000."));
        lab.key(Qt::Key_Escape);
        lab.key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(lab.field(u"radius of c2"_s), u"40");
        QVERIFY(lab.notice().isEmpty());
    }
};

QTEST_MAIN(FieldsTest)
#include "fields_test.moc"
