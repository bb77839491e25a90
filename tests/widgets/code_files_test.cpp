#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "tests/support/modal_script.h"

#include <QLabel>
#include <QStringEncoder>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr QByteArrayView circleTest = "def hit(x1, y1, r1, x2, y2, r2):\n"
                                      "    dx, dy = x1 - x2, y1 - y2\n"
                                      "    return dx * dx + dy * dy < (r1 + r2) ** 2\n";

/// The window, with game.py open.
class CodeWindow : public LabWindow {
public:
    explicit CodeWindow(const QByteArray& bytes = circleTest.toByteArray())
    {
        writeFile(file(), bytes);
        open(file());
    }

    QString file() const { return path(u"game.py"_s); }
    QString code() const { return visible<QPlainTextEdit>()->toPlainText(); }
    bool showsUnsavedMark() const { return visible<QLabel>(u"unsaved"_s) != nullptr; }

    void open(const QString& path, const QString& name = u"game.py"_s)
    {
        QVERIFY(window().open(path));
        AWAIT_EQUAL(window().findChild<QLabel*>(u"fileName"_s)->text(), name);
        activate();
        if (!visible<QLabel>(u"fileName"_s)) { // A game opens on its picture.
            click(u"Code"_s);
        }
    }

    /// At the top.
    void typeLine(const QString& line)
    {
        click(visible<QPlainTextEdit>());
        key(Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(visible<QPlainTextEdit>(), line);
        key(Qt::Key_Return);
    }

    void save() { key(Qt::Key_S, Qt::ControlModifier); }
};

} // namespace

class CodeFilesTest : public GuiTest {
    Q_OBJECT

private slots:
    void openingOverUnsavedCodeAsks_data()
    {
        QTest::addColumn<QString>("answer");
        for (const char* answer : {"Replace", "Save it first", "Cancel"}) {
            QTest::newRow(answer) << QString::fromLatin1(answer);
        }
    }

    void openingOverUnsavedCodeAsks()
    {
        QFETCH(QString, answer);
        CodeWindow lab;
        lab.typeLine(u"# mine"_s);
        writeFile(lab.path(u"other.py"_s), "x = 1");
        const ModalScript script({answer});
        QVERIFY(lab.window().open(lab.path(u"other.py"_s)));
        AWAIT(script.isDone());
        QCOMPARE(lab.code().startsWith(u"# mine"), answer == u"Cancel");
        QCOMPARE(contentsOf(lab.file()).startsWith("# mine"), answer == u"Save it first");
    }

    void theNameAndTheUnsavedMarkAreInView()
    {
        CodeWindow lab;
        QVERIFY(!lab.showsUnsavedMark() && lab.window().windowTitle().startsWith(u"game.py"));
        lab.typeLine(u"# mine"_s);
        QVERIFY(lab.showsUnsavedMark() && lab.window().isWindowModified());
        lab.click(u"Save code"_s);
        QVERIFY(!lab.showsUnsavedMark() && contentsOf(lab.file()).startsWith("# mine"));
    }

    void aChangeOnDiskIsLoadedAndCheckedAgain()
    {
        CodeWindow lab;
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        // As an editor saves: a new file takes the old one's place.
        QFile::remove(lab.file());
        writeFile(lab.file(), circleTest.toByteArray().replace(" ** 2", ""));
        AWAIT(resultOf(lab).startsWith(u"It is wrong"));
        writeFile(lab.file(), circleTest.toByteArray());
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        QVERIFY(!lab.showsUnsavedMark());
    }

    void aConflictIsAskedAboutAndSavingAsksAgain()
    {
        CodeWindow lab;
        lab.typeLine(u"# mine"_s);
        const ModalScript keep({u"Keep my changes"_s});
        writeFile(lab.file(), "# theirs");
        AWAIT(keep.isDone());
        lab.activate();
        lab.save();
        QVERIFY(keep.said().contains(u"may have been changed by another"));
        QVERIFY(contentsOf(lab.file()) == "# theirs" && lab.code().startsWith(u"# mine"));
    }

    void takingTheFilesVersionCanBeUndone()
    {
        CodeWindow lab;
        lab.typeLine(u"# mine"_s);
        const ModalScript script({u"Load the file"_s});
        writeFile(lab.file(), "# theirs");
        AWAIT_EQUAL(lab.code(), u"# theirs");
        lab.activate();
        lab.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(lab.code().startsWith(u"# mine"));
    }

    void saveAsLeavesTheOriginalAlone()
    {
        CodeWindow lab;
        lab.typeLine(u"# mine"_s);
        const ModalScript script({lab.path(u"second.py"_s)});
        lab.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(contentsOf(lab.file()), circleTest);
        QVERIFY(contentsOf(lab.path(u"second.py"_s)).startsWith("# mine"));
        QCOMPARE(lab.visible<QLabel>(u"fileName"_s)->text(), u"second.py");
    }

    void undoDoesNotLeadBackToAnotherFile()
    {
        CodeWindow lab;
        writeFile(lab.path(u"other.py"_s), "x = 1");
        lab.open(lab.path(u"other.py"_s), u"other.py"_s);
        lab.key(Qt::Key_Z, Qt::ControlModifier);
        lab.save();
        QCOMPARE(contentsOf(lab.path(u"other.py"_s)), "x = 1");
    }

    void anotherProgramIsNotPastedOverAFileInSilence()
    {
        const QTemporaryDir home;
        writeFile(home.filePath(u"game.py"_s), circleTest.toByteArray());
        {
            LabWindow before(Language::English, home.path());
            QVERIFY(before.window().open(home.filePath(u"game.py"_s)));
            AWAIT(before.window().windowTitle().startsWith(u"game.py"));
        }
        LabWindow lab(Language::English, home.path());
        lab.click(u"Check code"_s);
        QCOMPARE(lab.visible<QLabel>(u"fileName"_s)->text(), u"game.py");
        paste(lab, u"print('another program')"_s);
        const ModalScript script({u"Cancel"_s});
        lab.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(script.said().contains(u"replace nearly all"));
        QCOMPARE(contentsOf(home.filePath(u"game.py"_s)), circleTest);
    }

    void aDeletedFileIsUnsavedAndIsWrittenAgain()
    {
        CodeWindow lab;
        QFile::remove(lab.file());
        AWAIT(lab.showsUnsavedMark());
        lab.save();
        QCOMPARE(contentsOf(lab.file()), circleTest);
    }

    void savingKeepsTheEncodingAndTheLineEnds()
    {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto encoded = [encoding](const QString& text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            };
            CodeWindow lab(encoded(u"# colisão\r\nx = 1\r\n"_s));
            lab.typeLine(u"# mine"_s);
            lab.save();
            QCOMPARE(contentsOf(lab.file()), encoded(u"# mine\r\n# colisão\r\nx = 1\r\n"_s));
        }
    }

    void codeInAnotherEncodingIsCheckedButNeverWrittenOver()
    {
        const QByteArray latin = "# coding: latin-1\n# colis\xe3o\n" + circleTest.toByteArray();
        CodeWindow lab(latin);
        QVERIFY(lab.notice().contains(u"not saved as UTF-8"));
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        lab.typeLine(u"# mine"_s);
        const ModalScript script({u"Cancel"_s});
        lab.save();
        QVERIFY(script.said().contains(u"will not write over"));
        QCOMPARE(contentsOf(lab.file()), latin);
    }

    void aProjectFromAZipIsSavedWithEverythingInIt()
    {
        CodeWindow lab;
        Files files = sampleProject(u"loses-lives"_s);
        files.insert({{u"libraries/p5.js"_s, "library"}, {u"art/ship.png"_s, "picture"}});
        writeFile(lab.path(u"game.zip"_s), zipOf(files));
        lab.open(lab.path(u"game.zip"_s), u"index.html"_s);
        lab.typeLine(u"// mine"_s);
        const ModalScript script({lab.path(u"unpacked"_s)});
        lab.save();
        files[u"sketch.js"_s].prepend("// mine\n");
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            QCOMPARE(contentsOf(lab.path(u"unpacked/"_s + name)), bytes);
        }
    }

    void ofSeveralProgramsTheLearnerChooses()
    {
        CodeWindow lab;
        writeFolder(lab.path(u"work"_s), {{u"pong.py"_s, "x = 1"}, {u"snake.py"_s, "x = 2"}});
        whenModal(this, [](QWidget* dialog) {
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Down);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        lab.open(lab.path(u"work"_s), u"snake.py"_s);
        QCOMPARE(lab.code(), u"x = 2");
    }
};

QTEST_MAIN(CodeFilesTest)
#include "code_files_test.moc"
