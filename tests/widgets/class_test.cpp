#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "tests/support/modal_script.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Each group, and then its learners.
QString tableOf(const LabWindow& lab)
{
    QStringList rows;
    if (auto* tree = lab.visible<QTreeWidget>()) {
        for (QTreeWidgetItemIterator row(tree); *row; ++row) {
            rows.append((*row)->text(0).replace(QChar::LineSeparator, u' '));
        }
    }
    return rows.join(u'|');
}

} // namespace

class ClassTest : public GuiTest {
    Q_OBJECT

private slots:
    void aClassHasARowForEachLearnerWhichOpensTheEvidence()
    {
        LabWindow lab;
        Files files{{u"Ana.zip"_s, zipOf(sampleProject(u"first-ball-only"_s))},
                    {u"Caio.pdf"_s, "no code"}};
        files.insert(sampleProject(u"first-ball-only"_s, u"Bas/"_s));
        writeFile(lab.path(u"class.zip"_s), zipOf(files));
        lab.click(u"Check code"_s);
        const ModalScript script({lab.path(u"class.zip"_s)});
        lab.choose(u"Check a zip"_s);
        AWAIT(lab.visible<QTreeWidget>());
        auto* tree = lab.visible<QTreeWidget>();
        AWAIT_EQUAL(tree->topLevelItemCount(), 2);
        const QTreeWidgetItem* group = tree->topLevelItem(0);
        QVERIFY(group->isExpanded());
        QStringList cells{group->text(0)};
        for (int column = 0; column < tree->columnCount(); ++column) {
            cells.append(group->child(1)->text(column));
        }
        QCOMPARE(cells.join(u'|'),
                 u"Not every shape is tested (2)|Bas\u2028index.html|YES|YES|NO|YES");
        QCOMPARE(tree->topLevelItem(1)->child(0)->text(0),
                 u"Caio.pdf: There is no Python or JavaScript in it.");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(group->child(0)).center());
        AWAIT(resultOf(lab).contains(u"can be hit, but"));
    }

    void aClassThatIsOpenedAsCodeIsCheckedAsAClassAndTheTeacherCanPick()
    {
        LabWindow lab;
        const QByteArray right = contentsOf(sourcePath(u"tests/attempts/ball-class.js.txt"_s));
        const QByteArray wrong = "function hit( {";
        writeFile(lab.path(u"class.zip"_s), zipOf({{u"Ana/Hits/Version 1/a.js"_s, wrong},
                                                   {u"Ana/Hits/Version 2/a.js"_s, right},
                                                   {u"Bas/Hits/Version 1/b.js"_s, right},
                                                   {u"Bas/Hello/Version 1/c.js"_s, wrong}}));

        QVERIFY(lab.window().open(lab.path(u"class.zip"_s)));
        AWAIT_EQUAL(tableOf(lab),
                    u"No fault found (2)|Ana Hits/Version 2/a.js (also: Hits/Version 1/a.js)|"
                    u"Bas Hits/Version 1/b.js");
        auto* tree = lab.visible<QTreeWidget>();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(tree->topLevelItem(0)->child(0)).center());
        lab.pick(u"program"_s, u"Hits/Version 1/a.js"_s);
        AWAIT(tableOf(lab).startsWith(u"It cannot be read (1)|Ana Hits/Version 1/a.js (also"));
        AWAIT(resultOf(lab).startsWith(u"It cannot be read"));

        QCOMPARE(lab.visible<QComboBox>(u"assignment"_s)->currentText(), u"Hits");
        lab.pick(u"assignment"_s, u"Hello"_s);
        AWAIT(tableOf(lab).endsWith(
            u"Nothing was handed in for “Hello”.|It cannot be read (1)|Bas Hello/Version 1/c.js"));
    }
};

QTEST_MAIN(ClassTest)
#include "class_test.moc"
