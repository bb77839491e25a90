#include "tests/support/lab_window.h"
#include "widgets/panel/topic_bar.h"

#include <QClipboard>
#include <QMenu>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class PanelTest : public GuiTest {
    Q_OBJECT

private slots:
    void thePanelFollowsADragBeforeTheRelease_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("below");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("nearMiss");
        QTest::newRow("en")
            << Language::English << u"YES YES NO YES NO"_s
            << u"COLLISION They overlap in x (by 20) and in y (by 10)."_s
            << u"NO COLLISION The distance is ≈ 0.005 more than the sum of the radii."_s;
        QTest::newRow("nl")
            << Language::Dutch << u"JA JA NEE JA NEE"_s
            << u"BOTSING Ze overlappen in x (20) en in y (10)."_s
            << u"GEEN BOTSING De afstand is ≈ 0,005 groter dan de som van de stralen."_s;
        QTest::newRow("pt") << Language::Portuguese << u"SIM SIM NÃO SIM NÃO"_s
                            << u"COLISÃO Eles se sobrepõem em x (20) e em y (10)."_s
                            << u"SEM COLISÃO Falta andar ≈ 0,005 para encostar."_s;
    }

    void thePanelFollowsADragBeforeTheRelease()
    {
        QFETCH(Language, language);
        {
            LabWindow lab({Rectangle{80, 80, 40, 40}, Rectangle{10, 10, 40, 20}},
                          TouchRule::DoesNotCount, language);
            lab.press({30, 20});
            lab.moveTo({120, 140});
            QTEST(lab.answers(), "below");
            QVERIFY(lab.panelText().contains(u"120 > 130 ?"));
            lab.moveTo({120, 120});
            QTEST(lab.verdict(), "inside");
            lab.release();
        }
        LabWindow lab({Circle{{50, 100}, 50}, Circle{{150, 150}, 50}}, TouchRule::Counts, language);
        lab.press({150, 150});
        lab.moveTo({150, 101});
        QTEST(lab.verdict(), "nearMiss");
        QVERIFY(lab.panelText().contains(u"= 10000 + 1 = 10001"));
        lab.release();
        QVERIFY(!lab.canvasLabels().contains(u"dx = 100")); // It waits for its row.
        lab.hover(lab.cardWith(u"dx ="_s));
        QVERIFY(lab.canvasLabels().contains(u"dx = 100"));
    }

    void everySignSentenceAndClauseFollowsTheSwitch()
    {
        LabWindow lab;
        lab.choose(u"Edges touch"_s);
        QCOMPARE(lab.verdict(), u"NO COLLISION They just touch, and that does not count.");
        QVERIFY(lab.codeText().contains(u"return ( false x1 + w1 > x2 false &&"));
        lab.click(u"Touching counts"_s);
        QCOMPARE(lab.verdict(), u"COLLISION They just touch, and that counts.");
        QCOMPARE(lab.panelText().count(u"or on it?"), 4);
        QVERIFY(lab.panelText().contains(u"x1 + w1 ≥ x2 120 ≥ 120"));
        QVERIFY(lab.codeText().contains(u"return ( true x1 + w1 >= x2 true &&"));
        lab.click(u"NOT apart"_s);
        QCOMPARE(lab.answers(), u"NO NO NO NO YES");
        QVERIFY(lab.codeText().contains(u"return !( true x2 > x1 + w1 false ||"));
    }

    void rowClauseAndEdgeLightEachOther()
    {
        LabWindow lab;
        lab.choose(u"Only question 3 is NO"_s);
        const DrawingWidget* row = lab.cardWith(u"bottom edge of r1"_s);
        const DrawingWidget* clause = lab.cardWith(u"y1 + h1 > y2"_s, u"code"_s);
        const auto lit = [&] {
            return QList{LabWindow::isLit(row), LabWindow::isLit(clause),
                         lab.canvasLabels().contains(u"y1 + h1 = 120")};
        };
        const auto expect = [&](bool on) {
            QCOMPARE(lit(), QList<bool>(3, on));
            lab.moveTo({10, 190});
        };
        expect(false);
        lab.hover(row);
        expect(true);
        lab.hover(clause);
        expect(true);
        lab.moveTo({90, 120});
        expect(true);
        expect(false);
        lab.key(Qt::Key_3);
        expect(true);
        lab.click(lab.cardWith(u"left edge of r1"_s));
        expect(false);
        lab.key(Qt::Key_Tab);
        expect(true);
    }

    void theVerdictSaysWhyAndEachQuestionColoursItsTwoEdges()
    {
        QCOMPARE(LabWindow({Rectangle{80, 80, 40, 40}, Rectangle{90, 140, 40, 20}}).verdict(),
                 u"NO COLLISION They overlap in x, but not in y.");
        for (const Language language : allLanguages) {
            for (const TouchRule rule : bothRules) {
                for (const AnyFigure& second :
                     {AnyFigure(Rectangle{90, 140, 40, 20}), AnyFigure(Point{90, 140})}) {
                    const LabWindow lab({Rectangle{80, 80, 40, 40}, second}, rule, language);
                    for (const DrawingWidget* row : lab.cards().mid(1, 4)) {
                        QSet<QRgb> colours;
                        for (const Typeset::Piece& piece :
                             row->drawing().words().at(1).set->pieces) {
                            colours.insert(piece.colour.rgb());
                        }
                        QVERIFY(colours.contains(Theme::current().colours().first.rgb()) &&
                                colours.contains(Theme::current().colours().second.rgb()));
                    }
                }
            }
        }
    }

    void eachTopicUnderMoreSaysWhatItIsFor()
    {
        LabWindow lab;
        lab.click(u"Rectangles"_s);
        lab.click(u"After the hit"_s);
        QVERIFY(lab.panelText().contains(u"The shortest push"));
        auto* more = lab.visible<TopicBar>()->findChild<QMenu*>();
        more->popup({});
        QCOMPARE(more->actions().size(), 8);
        for (const QAction* action : more->actions()) {
            QVERIFY(action->text().section(u'\n', 1).size() > 20);
        }
    }

    void theCentreGivesTheSameRectanglesOtherNumbers()
    {
        LabWindow lab({Rectangle{80, 80, 40, 40}, Rectangle{100, 110, 41, 20}});
        lab.choose(u"By the centre"_s);
        QCOMPARE(lab.field(u"cx of r2"_s), u"120.5");
        QVERIFY(lab.panelText().contains(u"|cx2 − cx1| < (w1 + w2) / 2 20.5 < 40.5"));
        lab.type(u"cx of r2"_s, u"150"_s);
        QVERIFY(lab.notice().contains(u"must end in a half"));
        lab.type(u"cx of r2"_s, u"-0,5"_s);
        QCOMPARE(lab.answers(), u"NO YES NO");
        lab.click(u"Four questions"_s);
        QCOMPARE(lab.positionOf(u"r2"_s), u"-21 110");
    }

    void theFurtherTopicsFollowADrag()
    {
        LabWindow lab({Rectangle{80, 80, 40, 40}, Rectangle{150, 150, 40, 40}});
        lab.choose(u"Inner circles"_s);
        lab.drag({170, 170}, {135, 135});
        QCOMPARE(
            lab.verdict(),
            u"As rectangles COLLISION As circles NO COLLISION Wrong: the circles miss this hit.");
        lab.choose(u"After the hit"_s);
        lab.drag({135, 135}, {105, 132});
        QVERIFY(lab.panelText().endsWith(u"r2 goes 8 down: it hit the bottom edge of r1."));
        lab.choose(u"Game engines"_s);
        lab.drag({105, 132}, {105, 140});
        QCOMPARE(lab.answers(), u"YES NO");

        lab.choose(u"Circle and rectangle"_s);
        lab.drag({60, 60}, {82, 86});
        QCOMPARE(lab.verdict(), u"COLLISION They just touch, and that counts.");
        QVERIFY(lab.canvasLabels().contains(u"p (100, 110)"));
    }

    void theCodeLineChangesLanguageCopiesAndFolds()
    {
        LabWindow lab;
        lab.pick(u"dialect"_s, u"Python (Pyxel)"_s);
        QVERIFY(lab.codeText().endsWith(u"return distance <= radiusSum False"));
        lab.click(u"Copy the function"_s);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"from math import sqrt\n"));
        QVERIFY(lab.notice().contains(u"copied"));
        lab.click(u"Code"_s);
        QVERIFY(!lab.visible<QWidget>(u"code"_s));
    }

    void hiddenAnswersAreRevealedRowByRow()
    {
        LabWindow lab;
        const Colours& colours = Theme::current().colours();
        lab.click(u"Hide the answers"_s);
        lab.choose(u"All four are YES"_s);
        QCOMPARE(lab.answers(), u"? ? ? ? ?");
        QVERIFY(lab.verdict().contains(u"Collision or not?") && !lab.codeText().contains(u"true"));
        QCOMPARE(lab.colourAt({130, 115}), colours.secondFill);
        lab.click(lab.cardWith(u"bottom edge of r1"_s));
        lab.click(u"Reveal next"_s);
        QCOMPARE(lab.answers(), u"YES ? YES ? ?");
        QCOMPARE(lab.codeText().count(u"true"), 2);
        for (int row = 0; row < 3; ++row) {
            lab.key(Qt::Key_PageDown);
        }
        QVERIFY(lab.verdict().startsWith(u"COLLISION"));
        QCOMPARE(lab.colourAt({130, 115}), colours.hitFill);

        lab.drag({130, 120}, {135, 120});
        QCOMPARE(lab.answers(), u"? ? ? ? ?");

        lab.choose(u"Near miss"_s);
        QVERIFY(
            !(lab.panelText() + lab.codeText() + lab.canvasLabels().join(u' ')).contains(u".005"));
    }
};

QTEST_MAIN(PanelTest)
#include "panel_test.moc"
