#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "tests/support/modal_script.h"

#include <QPushButton>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

void openSample(LabWindow& lab, const QString& name)
{
    writeFolder(lab.path(name), sampleProject(name));
    QVERIFY(lab.window().open(lab.path(name)));
}

} // namespace

class ProjectsTest : public GuiTest {
    Q_OBJECT

private slots:
    void aGameIsMendedInItsOwnFileAndSaved()
    {
        LabWindow lab;
        openSample(lab, u"never-called"_s);
        AWAIT(resultOf(lab).startsWith(u"The test in botsCheck is never made"));
        lab.click(u"Code"_s);
        const auto* tabs = lab.visible<QTabBar>(u"files"_s);
        QCOMPARE(tabs->count(), 4);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), u"sketch.js");

        lab.key(Qt::Key_End);
        lab.key(Qt::Key_Left);
        lab.key(Qt::Key_Left);
        QTest::keyClicks(lab.visible<QPlainTextEdit>(), u"(speler)"_s);
        lab.key(Qt::Key_F5);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        lab.choose(u"Save code"_s);
        QVERIFY(contentsOf(lab.path(u"never-called/sketch.js"_s)).contains("botsCheck(speler)"));
    }

    void codeThatIsOpenedInAnotherActivityIsShownAndChecked()
    {
        LabWindow lab;
        lab.click(u"Learn"_s);
        QVERIFY(lab.window().open(sourcePath(u"tests/projects/never-called"_s)));
        AWAIT(lab.visible<QTabBar>(u"views"_s));
        AWAIT(resultOf(lab).contains(u"line 20)"));
    }

    void anExportedProgramIsShownAndCanBeCopied()
    {
        LabWindow lab;
        whenModal(this, [](QWidget* dialog) {
            const auto buttons = dialog->findChildren<QPushButton*>();
            QTest::mouseClick(*std::ranges::find(buttons, u"Copy"_s, &QPushButton::text),
                              Qt::LeftButton);
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        lab.choose(u"p5.js sketch"_s);
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"other.collidesWith(player)"));
    }
};

QTEST_MAIN(ProjectsTest)
#include "projects_test.moc"
