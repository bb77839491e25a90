#include "tests/support/lab_window.h"
#include "tests/support/legibility.h"
#include "widgets/learn/lesson_map.h"
#include "widgets/play/game_list.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <cmath>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

} // namespace

class WindowTest : public GuiTest {
    Q_OBJECT

private slots:

    void theClippingCheckNoticesClipping()
    {
        LabWindow lab;
        lab.visible<QLabel>()->setFixedWidth(3);
        lab.cards().last()->resize(50, 10);
        const QString faults = illegibleTexts(lab.window()).join(u'\n');
        QVERIFY(faults.contains(u"too small: QLabel") &&
                faults.contains(u"cut off: Is the distance"));
    }

    void theLanguageSwitchesLiveAndIsRemembered()
    {
        const QTemporaryDir home;
        {
            LabWindow lab(Language::English, home.path());
            lab.pick(u"language"_s, u"Nederlands"_s);
            lab.choose(u"Randen raken elkaar"_s);
            QCOMPARE(lab.answers(), u"NEE JA JA JA NEE");
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons()[0]->text(), u"Annuleren");
            lab.pick(u"language"_s, u"Português"_s);
            QCOMPARE(lab.answers(), u"NÃO SIM SIM SIM NÃO");
            QCOMPARE(lab.field(u"largura de r2"_s), u"40");
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons()[0]->text(), u"Cancelar");
        }
        const LabWindow again(Language::English, home.path());
        QVERIFY(again.verdict().startsWith(u"SEM COLISÃO"));
    }

    void noMenuHasTheSameMnemonicTwice()
    {
        for (const Language language : allLanguages) {
            LabWindow lab(language);
            for (const QMenu* menu : lab.window().findChildren<QMenu*>()) {
                QList<QKeySequence> keys;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    QVERIFY2(key.isEmpty() || !keys.contains(key), qPrintable(action->text()));
                    keys.append(key);
                }
            }
        }
    }

    void theActivitiesHaveShortcutsOnABelgianKeyboardToo()
    {
        LabWindow lab;
        lab.key(Qt::Key_Eacute, Qt::ControlModifier);
        QVERIFY(lab.visible<GameList>());
        lab.key(Qt::Key_QuoteDbl, Qt::ControlModifier);
        QVERIFY(lab.visible<LessonMap>());
        lab.key(Qt::Key_Ampersand, Qt::ControlModifier);
        QVERIFY(lab.visible<QWidget>(u"topics"_s));
    }

    void anErrorGoesWhenTheNextActionSucceeds()
    {
        LabWindow lab;
        const QString missing = lab.path(u"missing.hitbox"_s);
        QVERIFY(!lab.window().open(missing));
        QVERIFY(lab.notice().contains(u"missing.hitbox"));
        lab.click(u"Without the root"_s);
        QCOMPARE(lab.notice(), u"");

        lab.type(u"x of c1"_s, u"1,5"_s);
        lab.click(lab.cardWith(u"The difference in x"_s)); // Leaving the field refuses it again.
        QVERIFY(lab.notice().contains(u"1,5"));
        lab.drag({60, 70}, {50, 70});
        QCOMPARE(lab.notice(), u"");
    }

    void fullScreenEndsWithEscape()
    {
        LabWindow lab;
        lab.key(Qt::Key_F11);
        QVERIFY(lab.window().isFullScreen() && lab.visible<QWidget>(u"language"_s));
        lab.key(Qt::Key_Escape);
        QVERIFY(!lab.window().isFullScreen());
    }

    void theGridIsAsSharpAsTheScreen()
    {
        LabWindow lab;
        const QImage image = lab.canvas().grab().toImage();
        const int ratio = qRound(lab.canvas().devicePixelRatio());
        // A picture that was scaled up has blocks of equal pixels where the ruler's digits are.
        int fine = 0;
        for (int y = 0; y < 16 * ratio; ++y) {
            for (int x = 0; x + 1 < image.width(); x += 2) {
                fine += image.pixel(x, y) != image.pixel(x + 1, y) ? 1 : 0;
            }
        }
        QVERIFY(fine > 50);
    }

    void textStandsOutInEveryTheme()
    {
        for (const Look look : {Look::Light, Look::Dark, Look::HighContrast}) {
            const Colours c = Theme(look, 14).colours();
            for (const QColor& text :
                 {c.ink, c.muted, c.first, c.second, c.distance, c.right, c.wrong, c.hit}) {
                for (const QColor& background :
                     {c.surface, c.window, c.lit, Theme(look, 14).tint(text)}) {
                    QVERIFY2(contrast(text, background) >= 4.5,
                             qPrintable(text.name() + background.name()));
                }
            }
            for (const QColor& fill : {c.firstFill, c.secondFill, c.hitFill}) {
                QVERIFY(contrast(Theme::inkOn(fill), fill) >= 4.5);
            }
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
