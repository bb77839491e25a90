#include "tests/support/learn_window.h"
#include "tests/support/play_window.h"
#include "widgets/editor/code_editor.h"

#include <QAccessible>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

using Screen = std::function<void(LabWindow&)>;

/// The way to each screen of the program.
QList<Screen> screens()
{
    QList<Screen> all{[](LabWindow& lab) { openLesson(lab, 1); },
                      [](LabWindow& lab) { openLesson(lab, 2, 8); }, openPractice, openMap,
                      [](LabWindow& lab) { enterPlay(lab); }};
    for (const Qt::Key activity : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5}) {
        all.prepend([activity](LabWindow& lab) { lab.key(activity, Qt::ControlModifier); });
    }
    return all;
}

QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->focusProxy() ||
               (each->focusPolicy() & Qt::TabFocus) == 0;
    });
    return controls;
}

QString spoken(QObject* object, QAccessible::Text kind)
{
    return QAccessible::queryAccessibleInterface(object)->text(kind);
}

QString identity(QWidget* widget)
{
    return QString::fromLatin1(widget->metaObject()->className()) + u' ' +
           spoken(widget, QAccessible::Name);
}

/// And presses it.
void tabTo(LabWindow& lab, const QString& name)
{
    for (int presses = 0;
         presses < 40 && spoken(QApplication::focusWidget(), QAccessible::Name) != name;
         ++presses) {
        lab.key(Qt::Key_Tab);
    }
    lab.key(Qt::Key_Space);
}

int strongDifferences(const QImage& a, const QImage& b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class AccessTest : public GuiTest {
    Q_OBJECT

private slots:
    void tabReachesEveryControlAndShowsWhereItIs()
    {
        LabWindow lab;
        for (const auto& screen : screens()) {
            screen(lab);
            QList<QWidget*> left = controlsOf(lab.window());
            for (int presses = 0; presses < 80 && !left.isEmpty(); ++presses) {
                QWidget* before = QApplication::focusWidget();
                const QImage focused = before->grab().toImage();
                lab.key(qobject_cast<CodeEditor*>(before) ? Qt::Key_Escape : Qt::Key_Tab);
                if (presses > 0 && QApplication::focusWidget() != before &&
                    left.removeOne(before)) {
                    QVERIFY2(strongDifferences(focused, before->grab().toImage()) > 20,
                             qPrintable(identity(before)));
                }
            }
            QVERIFY2(left.isEmpty(),
                     qPrintable(left.isEmpty() ? QString() : identity(left.first())));
        }
    }

    void theFocusShowsAfterAShortcutHasMovedIt()
    {
        LabWindow lab;
        lab.key(Qt::Key_2, Qt::ControlModifier);
        QWidget* holder = QApplication::focusWidget();
        const QImage focused = holder->grab().toImage();
        holder->clearFocus();
        QVERIFY(strongDifferences(focused, holder->grab().toImage()) > 20);
    }

    void everyControlHasANameAndIsLargeEnoughToTouch()
    {
        LabWindow lab(Language::Dutch);
        for (const auto& screen : screens()) {
            screen(lab);
            for (QWidget* control : controlsOf(lab.window())) {
                QVERIFY2(!spoken(control, QAccessible::Name).isEmpty(),
                         qPrintable(identity(control)));
                // A line of code does what its row does, and that is large enough.
                const bool code = control->parentWidget()->objectName() == u"code";
                QVERIFY2(control->width() >= 24 && (control->height() >= 24 || code),
                         qPrintable(identity(control)));
            }
        }
    }

    void shapesRowsAndTheVerdictHaveNamesAndValues()
    {
        LabWindow lab({Rectangle{80, 80, 40, 40}, Rectangle{100, 110, 40, 20}},
                      TouchRule::DoesNotCount, Language::Portuguese);
        const QAccessibleInterface* shape =
            QAccessible::queryAccessibleInterface(&lab.canvas())->child(1);
        QCOMPARE(shape->text(QAccessible::Name), u"retângulo r2");
        QCOMPARE(shape->text(QAccessible::Value).replace(QChar::Nbsp, u' '),
                 u"r2: x = 100, y = 110, largura = 40, altura = 20. Está colidindo.");
        QCOMPARE(spoken(lab.cards()[0], QAccessible::Name), u"Resultado");
        QVERIFY(spoken(lab.cards()[0], QAccessible::Value).startsWith(u"COLISÃO"));
        QCOMPARE(spoken(lab.cards()[3], QAccessible::Name),
                 u"3 A borda inferior de r1 está abaixo da borda superior de r2?");
        QCOMPARE(spoken(lab.cards()[3], QAccessible::Value), u"y1 + a1 > y2 120 > 110 SIM");
    }

    void everyStateDiffersInGreyInEveryTheme()
    {
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
            LabWindow lab({Rectangle{80, 80, 40, 40}, Rectangle{121, 90, 40, 20}},
                          TouchRule::Counts);
            lab.preferences().setScheme(scheme);
            QList<QImage> verdicts;
            QList<QImage> answers;
            for (int state = 0; state < 3; ++state) { // Apart, touching, overlapping.
                LabWindow::settle();
                verdicts.append(lab.cards()[0]->grab({0, 0, 60, 50}).toImage()); // No words there.
                answers.append(lab.cards()[1]
                                   ->grab({lab.cards()[1]->width() - 50,
                                           lab.cards()[1]->height() - 28, 24, 24})
                                   .toImage());
                lab.key(Qt::Key_Left);
            }
            QVERIFY(strongDifferences(verdicts[0], verdicts[1]) > 100 &&
                    strongDifferences(verdicts[1], verdicts[2]) > 100);
            QVERIFY(strongDifferences(answers[0], answers[1]) > 100);
        }
    }

    void aLessonAQuestionAGameAndACheckNeedNoMouse()
    {
        LabWindow lab;
        lab.key(Qt::Key_3, Qt::ControlModifier);
        lab.key(Qt::Key_Space);
        lab.key(Qt::Key_F8);
        lab.key(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(taskText(lab).startsWith(u"Step 2 of 12 · done"));
        lab.key(Qt::Key_Home, Qt::AltModifier);
        tabTo(lab, u"Practice"_s);
        lab.key(Qt::Key_Space);
        QVERIFY(lab.verdict().contains(u"COLLISION", Qt::CaseInsensitive) &&
                taskText(lab).startsWith(u"Level 1"));

        lab.key(Qt::Key_2, Qt::ControlModifier);
        tabTo(lab, u"Dodge"_s);
        const Point start = position(lab.canvas().lab().scene().shapes[0].figure);
        auto* clock = lab.canvas().lab().findChild<FrameClock*>();
        clock->detachFromRealTime();
        lab.key(Qt::Key_Space);
        QTest::keyPress(lab.window().windowHandle(), Qt::Key_Left);
        clock->elapse(std::chrono::milliseconds(50));
        QVERIFY(position(lab.canvas().lab().scene().shapes[0].figure).x < start.x);

        lab.key(Qt::Key_4, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"if ("_s);
        lab.key(Qt::Key_F5);
        AWAIT(LabWindow::textOf(lab.cards(u"result"_s).first()).contains(u"It cannot be read"));
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
