#include "core/activities/problems.h"
#include "core/learning/lesson_file.h"
#include "tests/support/lab_window.h"
#include "tests/support/learn_window.h"
#include "tests/support/legibility.h"
#include "tests/support/play_window.h"

#include <QDialog>
#include <QLayout>
#include <QSplitter>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr int titleBar = 32;

void fillScreen(LabWindow& lab, QSize screen)
{
    lab.window().resize(screen - QSize(0, titleBar));
    LabWindow::settle();
}

/// A layout that is short of room lets its widgets overlap. A notice is meant to, and is in none.
bool overlapsANeighbour(const QWidget& widget)
{
    const QLayout* layout = widget.parentWidget()->layout();
    return std::ranges::any_of(widget.parentWidget()->children(), [&](const QObject* child) {
        const auto* other = qobject_cast<const QWidget*>(child);
        return other && other != &widget && other->isVisible() && layout->indexOf(other) >= 0 &&
               other->geometry().intersects(widget.geometry());
    });
}

/// Clipped words, and parts of the window that are squeezed below the size that they need.
QStringList faultsOf(LabWindow& lab, const QString& place)
{
    LabWindow::settle();
    QStringList faults = illegibleTexts(lab.window());
    const auto* canvas = lab.visible<Canvas>();
    if (canvas && !isWhollyInView(*canvas)) {
        faults.append(u"the canvas is cut off"_s);
    }
    if (canvas && overlapsANeighbour(*canvas)) {
        faults.append(u"the canvas overlaps its neighbour"_s);
    }
    return faults.replaceInStrings(QRegularExpression(u"^"_s), place + u": "_s);
}

QStringList faultsInEachActivity(LabWindow& lab)
{
    QStringList faults;
    for (const Qt::Key activity : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        lab.key(activity, Qt::ControlModifier);
        for (int tab = 0; tab < (activity == Qt::Key_1 || activity == Qt::Key_5 ? 4 : 1); ++tab) {
            faults +=
                faultsOf(lab, u"activity %1, tab %2"_s.arg(activity - Qt::Key_0).arg(tab + 1));
            lab.key(Qt::Key_PageDown, Qt::ControlModifier);
        }
    }
    openPractice(lab);
    faults += faultsOf(lab, u"activity 3, practice"_s);
    lab.key(Qt::Key_2, Qt::ControlModifier);
    for (const Text& game : {phrase("Play", "Dodge"), phrase("Play", "Two rectangles"),
                             phrase("Play", "My own scene"), problems().first().title}) {
        openGame(lab, game.toString());
        faults += faultsOf(lab, u"activity 2, "_s + game.toString());
        lab.key(Qt::Key_F8);
        faults += faultsOf(lab, u"activity 2, frame 1 of "_s + game.toString());
    }
    return faults;
}

void addScreens(std::initializer_list<QSize> screens)
{
    QTest::addColumn<QSize>("screen");
    QTest::addColumn<Language>("language");
    for (const QSize screen : screens) {
        for (const Language language : allLanguages) {
            QTest::addRow("%dx%d %s", screen.width(), screen.height(),
                          qPrintable(languageCode(language)))
                << screen << language;
        }
    }
}

int sentenceSize(const LabWindow& lab)
{
    return lab.cards().last()->drawing().words().first().set->pieces.first().font.pixelSize();
}

} // namespace

class FitTest : public GuiTest {
    Q_OBJECT

private slots:
    void everyActivityFits_data()
    {
        addScreens({{800, 480}, {1024, 768}, {1366, 768}, {1920, 1080}});
    }

    void everyActivityFits()
    {
        QFETCH(QSize, screen);
        QFETCH(Language, language);
        LabWindow lab(language);
        fillScreen(lab, screen);
        QStringList faults = faultsInEachActivity(lab);
        lab.preferences().set(Preferences::Switch::LargeText, true);
        faults += faultsInEachActivity(lab).replaceInStrings(u"activity"_s, u"larger, activity"_s);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QCOMPARE(lab.window().size(), screen - QSize(0, titleBar));
    }

    void everyActivityFitsAScaledScreen_data() { addScreens({{1920, 1080}, {1366, 768}}); }

    void everyActivityFitsAScaledScreen()
    {
        QFETCH(QSize, screen);
        QFETCH(Language, language);
        LabWindow lab(language);
        // Systems offer no scale that leaves less than this.
        const QSize left = (screen / lab.window().devicePixelRatio()).expandedTo({800, 480});
        fillScreen(lab, left);
        const QStringList faults = faultsInEachActivity(lab);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QCOMPARE(lab.window().size(), left - QSize(0, titleBar));
    }

    void everyTopicIsLegibleAndNeedsNoScrolling_data() { everyActivityFits_data(); }

    void everyTopicIsLegibleAndNeedsNoScrolling()
    {
        QFETCH(QSize, screen);
        QFETCH(Language, language);
        LabWindow lab(language);
        fillScreen(lab, screen);
        Lab& model = *lab.window().findChild<Lab*>();
        QStringList faults;
        for (const Example& example : examples()) {
            for (const TouchRule rule : bothRules) {
                Scene scene = example.scene();
                scene.rule = rule;
                model.document().load(scene);
                for (const Topic& topic : topicsFor(example.kind())) {
                    model.setTopic(topic.id);
                    model.setHidesAnswers(rule == TouchRule::DoesNotCount &&
                                          example.title.toString().size() % 2 == 0);
                    faults += faultsOf(lab, topic.id);
                    // Polygons have a row for each edge, and a long list of those has to scroll.
                    const bool manyAxes =
                        topic.id == u"shadows" && model.explanation().stepCount() > 5;
                    if (screen.height() >= 768 && !manyAxes &&
                        !isWhollyInView(*lab.cards().last())) {
                        faults.append(topic.id + u": the last row needs scrolling"_s);
                    }
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void everyLessonStepFits_data() { addScreens({{800, 480}, {1366, 768}}); }

    void everyLessonStepFits()
    {
        QFETCH(QSize, screen);
        QFETCH(Language, language);
        LabWindow lab(language);
        fillScreen(lab, screen);
        openLesson(lab, 1);
        QStringList faults;
        for (const Lesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson.stepCount(); ++step) {
                lab.key(Qt::Key_F6);
                const QString place = taskText(lab).left(40);
                faults += faultsOf(lab, place);
                const bool hasRows = lab.visible<QWidget>(u"rows"_s) && !lab.cards().isEmpty();
                if (screen.height() >= 768 && ((hasRows && !isWhollyInView(*lab.cards().last())) ||
                                               !isWhollyInView(*lab.cards(u"task"_s).last()))) {
                    faults.append(place + u": needs scrolling"_s);
                }
                lab.key(Qt::Key_F8);
            }
            faults += faultsOf(lab, u"the end of "_s + lesson.title.text().toString());
            lab.key(Qt::Key_F8);
        }
        QCOMPARE(lab.window().size(), screen - QSize(0, titleBar));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void noDialogIsLargerThanASmallScreen()
    {
        for (const Language language : allLanguages) {
            LabWindow lab(language);
            fillScreen(lab, {800, 480});
            lab.key(Qt::Key_5, Qt::ControlModifier);
            for (const Text& item :
                 {phrase("Menu", "&Keys and mouse"), phrase("Menu", "&Teacher's guide"),
                  phrase("Menu", "&About Hitbox Lab"), phrase("Teacher", "Make a &lesson…"),
                  phrase("Course", "&My course…"), phrase("Practice", "Enter a class &code…")}) {
                if (item.toString() == phrase("Course", "&My course…").toString()) {
                    lab.key(Qt::Key_3, Qt::ControlModifier);
                }
                QSize size;
                QTimer watch;
                connect(&watch, &QTimer::timeout, this, [&] {
                    for (QDialog* dialog : lab.window().findChildren<QDialog*>()) {
                        if (dialog->isVisible()) {
                            size = dialog->size();
                            dialog->reject();
                        }
                    }
                });
                watch.start(0);
                lab.choose(item.toString().remove(u'&').remove(u'…'));
                AWAIT(size.isValid());
                QCOMPARE(size.boundedTo(lab.window().size()), size);
            }
        }
    }

    void withLargerTextTheCodeStaysOnABoard_data() { addScreens({{1920, 1080}}); }

    void withLargerTextTheCodeStaysOnABoard()
    {
        QFETCH(QSize, screen);
        QFETCH(Language, language);
        LabWindow lab(language);
        fillScreen(lab, screen);
        lab.key(Qt::Key_L, Qt::ControlModifier);
        for (int tab = 0; tab < 2; ++tab) {
            QVERIFY(lab.visible<QWidget>(u"code"_s));
            QVERIFY(isWhollyInView(*lab.cards(u"code"_s).last()) &&
                    isWhollyInView(*lab.cards().last()));
            lab.key(Qt::Key_PageDown, Qt::ControlModifier);
        }
    }

    void theTextGrowsWithTheWindow()
    {
        LabWindow lab;
        const int small = sentenceSize(lab);
        QVERIFY(small >= 14);
        fillScreen(lab, {1920, 1080});
        const int large = sentenceSize(lab);
        QVERIFY(large >= 1.4 * small);
        lab.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(sentenceSize(lab) > large);
        lab.key(Qt::Key_L, Qt::ControlModifier);
        fillScreen(lab, {3840, 2160});
        QVERIFY(sentenceSize(lab) >= 2 * large);
        QCOMPARE(illegibleTexts(lab.window()), QStringList());
        fillScreen(lab, {1024, 768});
        QCOMPARE(sentenceSize(lab), small);
    }

    void thePanelHasTwoFifthsUntilTheDividerIsDragged()
    {
        LabWindow lab;
        fillScreen(lab, {1920, 1080});
        QSplitterHandle* divider = lab.visible<QSplitter>()->handle(1);
        QVERIFY(std::abs(divider->x() - 1920 * 3 / 5) < 12);
        const int before = lab.cards().first()->width();
        const QPoint grip = divider->mapTo(&lab.window(), divider->rect().center());
        QTest::mousePress(lab.window().windowHandle(), Qt::LeftButton, {}, grip);
        QTest::mouseMove(lab.window().windowHandle(), grip - QPoint(200, 0));
        QTest::mouseRelease(lab.window().windowHandle(), Qt::LeftButton, {}, grip - QPoint(200, 0));
        LabWindow::settle();
        QVERIFY(lab.cards().first()->width() >= before + 200);
    }
};

QTEST_MAIN(FitTest)
#include "fit_test.moc"
