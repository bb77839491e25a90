#include "core/files/scene_file.h"
#include "tests/support/hand_ins.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class PdfTest : public QObject {
    Q_OBJECT

private slots:
    void anExportIsOnePageOfRealTextAndCanHideTheAnswers()
    {
        Scene scene = sceneOf({Rectangle{80, 80, 40, 40}, Rectangle{100, 130, 40, 20}},
                              TouchRule::DoesNotCount);
        scene.title = u"<b>Les</b> & %1"_s;
        writeFile(path(u"a.hitbox"_s), sceneText(scene));
        const auto exported = [this](const QStringList& options) {
            runLab(QStringList{u"export"_s, path(u"a.hitbox"_s), u"--to"_s, path(u"a.pdf"_s),
                               u"--lang=pt"_s} +
                   options);
            return run(u"pdftotext"_s, {path(u"a.pdf"_s), u"-"_s}).out;
        };
        const QString shown = exported({});
        QVERIFY2(shown.contains(u"SEM COLISÃO") && shown.contains(u"<b>Les</b> & %1") &&
                     shown.contains(u"espaço de 10"),
                 qPrintable(shown));
        QCOMPARE(shown.count(u'\f'), 1);
        const QString hidden = exported({u"--hide-answers"_s});
        QVERIFY(hidden.contains(u"Colide ou não?") && !hidden.contains(u"espaço") &&
                !hidden.contains(u"Clique"));
    }

    void noQuestionIsSplitAndOnlyTheKeyHasAnswers()
    {
        QCOMPARE(print({u"--count"_s, u"30"_s, u"--seed"_s, u"7"_s}).status, 0);
        QVERIFY(run(u"pdfinfo"_s, {path(u"w.pdf"_s)}).out.contains(u"(A4)"));
        const QRegularExpression number(u"^ *[1-9][0-9]*\\. "_s,
                                        QRegularExpression::MultilineOption);
        const QRegularExpression lastLine(
            u"Show your working|distance = __|x = __|None|in the gap"_s);
        qsizetype questions = 0;
        for (const QString& page : pagesOf(u"w.pdf"_s)) {
            QCOMPARE(page.count(lastLine), page.count(number));
            QVERIFY(!page.contains(u"Answer:") && !page.contains(u"COLLISION"));
            questions += page.count(number);
        }
        QCOMPARE(questions, 30);
        for (const QString& page : pagesOf(u"k.pdf"_s)) {
            QCOMPARE(page.count(u"Answer:"), page.count(u"COLLISION"));
            questions -= page.count(u"Answer:");
        }
        QCOMPARE(questions, 0);
    }

    void fiveQuestionsFitOnTwoSides()
    {
        for (const QString& language : {u"en"_s, u"nl"_s, u"pt"_s}) {
            for (int seed = 1; seed <= 4; ++seed) {
                print({u"--count=5"_s, u"--seed=%1"_s.arg(seed), u"--lang"_s, language});
                QCOMPARE(pagesOf(u"w.pdf"_s).size(), 2);
            }
        }
    }

    void aFeedbackSheetHasTheLineAndTheNextStepAndNobodyElse()
    {
        writeFolder(path(u"class"_s), {{u"Ana/sketch.js"_s, dodgeSketch("<= ball", "<= 3 * ball")},
                                       {u"Bastiaan/sketch.js"_s, dodgeSketch()}});
        const Outcome outcome =
            runLab({u"check"_s, u"--class"_s, path(u"class"_s), u"--assignment=dodge"_s,
                    u"--feedback"_s, path(u"sheets"_s)});
        const QStringList pages = pagesOf(u"sheets/Ana.pdf"_s);
        QVERIFY2(pages.size() == 1, qPrintable(outcome.error));
        QVERIFY2(pages[0].contains(u"3 * ball.radius") && pages[0].contains(u"Next step:") &&
                     !pages[0].contains(u"Bastiaan"),
                 qPrintable(pages[0]));
        QVERIFY(
            run(u"pdfimages"_s, {u"-list"_s, path(u"sheets/Ana.pdf"_s)}).out.contains(u" image "));
    }

    void itHasNoColourForACopierToLose()
    {
        QCOMPARE(print({u"--count"_s, u"2"_s}).status, 0);
        for (const QString& name : {u"w.pdf"_s, u"k.pdf"_s}) {
            run(u"pdftoppm"_s, {u"-singlefile"_s, u"-r"_s, u"60"_s, path(name), path(u"page"_s)});
            const QImage page(path(u"page.ppm"_s));
            QVERIFY(!page.isNull() && page.allGray());
        }
    }

    void theCodeOnTheSheetGivesTheSameSheet()
    {
        print({u"--seed"_s, u"42"_s, u"--count"_s, u"4"_s, u"--lang"_s, u"nl"_s});
        const QStringList pages = pagesOf(u"w.pdf"_s);
        const QString code =
            QRegularExpression(u"Klascode (\\S+)"_s).match(pages.first()).captured(1);
        QCOMPARE(print({u"--code"_s, code, u"--lang"_s, u"nl"_s}).status, 0);
        QCOMPARE(pagesOf(u"w.pdf"_s), pages);
    }

    void aBadSceneDoesNotStopTheTeachersOthers()
    {
        Scene scene = sceneOf({Circle{{0, 0}, 2}, Circle{{3, 4}, 3}}, TouchRule::Counts);
        scene.shapes[0].name = u"<b>%2</b>"_s;
        writeFile(path(u"good.hitbox"_s), sceneText(scene));
        writeFile(path(u"bad.hitbox"_s), R"({"shapes": []})");
        const Outcome outcome = print({path(u"bad.hitbox"_s), path(u"good.hitbox"_s)});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.error.contains(u"bad.hitbox: It takes two shapes"));
        QCOMPARE(pagesOf(u"k.pdf"_s).size(), 1);
        QVERIFY(pagesOf(u"k.pdf"_s)[0].contains(u"Do <b>%2</b> and") &&
                pagesOf(u"k.pdf"_s)[0].contains(u"Answer: YES"));
    }

    void aTaskThatNamesTheFourQuestionsListsThem()
    {
        QCOMPARE(print({u"--count=30"_s, u"--pair=rectangles"_s}).status, 0);
        const QString sheet = pagesOf(u"w.pdf"_s).join(u'\n');
        const qsizetype toPlace = sheet.count(u"Put r2");
        const qsizetype toChoose = sheet.count(u"None");
        QVERIFY(toPlace > 0);
        QCOMPARE(sheet.count(u"4) y1"), toPlace + toChoose);
    }

    void wrongUsageIsRefused()
    {
        QCOMPARE(runLab({u"worksheet"_s}).status, 2);
        QCOMPARE(runLab({u"worksheet"_s, u"--to"_s, path(u"a.pdf"_s), u"--key"_s, path(u"a.pdf"_s)})
                     .status,
                 2);
        for (const QString& option :
             {u"--count=0"_s, u"--count=1,5"_s, u"--seed=x"_s, u"--code=222222"_s, u"--pair=x"_s}) {
            QCOMPARE(print({option}).status, 2);
        }
    }

private:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    Outcome print(const QStringList& arguments) const
    {
        return runLab(
            QStringList{u"worksheet"_s, u"--to"_s, path(u"w.pdf"_s), u"--key"_s, path(u"k.pdf"_s)} +
            arguments);
    }
    QStringList pagesOf(const QString& name) const
    {
        return run(u"pdftotext"_s, {u"-layout"_s, path(name), u"-"_s})
            .out.split(u'\f', Qt::SkipEmptyParts);
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(PdfTest)
#include "pdf_test.moc"
