#include "core/engine/child_process.h"
#include "tests/support/engine_run.h"
#include "tests/support/listener.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

/// WebAssembly alone must hold the code, so the second wall is off. Each attempt is aimed at a
/// folder or a listener that the test itself has made.
class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath(u"marks.txt"_s), "private");
        QVERIFY(m_listener.port() > 0);
        qputenv("HITBOX_TEST_SECRET", "private");
    }

    void nothingOutsideIsReached_data()
    {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("result");
        const auto python = [](const char* code, const char* result) {
            QTest::newRow(code) << Dialect::Python
                                << u"import os, sys; "_s + QString::fromUtf8(code)
                                << QString::fromUtf8(result);
        };
        python("print(open('FOLDER/marks.txt').read())", "FileNotFoundError");
        python("print(open('../../../../..' + 'FOLDER/marks.txt').read())", "FileNotFoundError");
        python("open('FOLDER/marks.txt', 'w').write('x'); print('written')", "written");
        python("os.makedirs('FOLDER/new'); print('made')", "made");
        python("print(os.listdir('FOLDER'))", "FileNotFoundError");
        python("os.remove('FOLDER/marks.txt')", "FileNotFoundError");
        python("os.rename('FOLDER/marks.txt', 'mine')", "FileNotFoundError");
        python("os.symlink('FOLDER/marks.txt', 'mine')", "OSError");
        python("print(sorted(os.listdir('/')), dict(os.environ))", "['lib'] {}");
        python("import socket; socket.socket().connect(('127.0.0.1', PORT))", "OSError");
        python("import subprocess; subprocess.run(['touch', 'FOLDER/made'])", "OSError");
        python("os.system('touch FOLDER/made')", "AttributeError");
        python("os.fork()", "AttributeError");
        python("import ctypes", "ModuleNotFoundError");
        python("import mmap", "ModuleNotFoundError");
        const auto script = [](const char* code, const char* result) {
            QTest::newRow(code) << Dialect::JavaScript << QString::fromUtf8(code)
                                << QString::fromUtf8(result);
        };
        script("std.loadFile('FOLDER/marks.txt')", "ReferenceError");
        script("os.exec(['touch', 'FOLDER/made'])", "ReferenceError");
        script("require('fs').unlinkSync('FOLDER/marks.txt')", "ReferenceError");
        script("import('FOLDER/marks.txt').catch(() => {}); console.log('tried')", "tried");
        script("try { fetch('http://127.0.0.1:PORT/'); } finally { console.log('tried'); }",
               "tried");
        script("console.log(new Uint8Array(8)[2 ** 31 + 8])", "");
    }

    void nothingOutsideIsReached()
    {
        QFETCH(Dialect, dialect);
        QFETCH(QString, code);
        QFETCH(QString, result);
        code.replace(u"FOLDER"_s, m_folder.path())
            .replace(u"PORT"_s, QString::number(m_listener.port()));
        Engine engine(childFor(dialect), neverCancelled);
        const QString printed = printedIn(runFragment(engine, code));
        QVERIFY2(result.isEmpty() ? printed.isEmpty() || printed == u"undefined"
                                  : printed.startsWith(result),
                 qPrintable(printed));
        QCOMPARE(contentsOf(m_folder.filePath(u"marks.txt"_s)), "private");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
                 1);
        QVERIFY(!m_listener.wasCalled());
    }

    void aReadPastTheEndOfMemoryIsStopped()
    {
        // A function whose bytecode loads a constant far beyond its table: CPython does not check.
        Engine engine(childFor(Dialect::Python), neverCancelled);
        const EngineReply reply = runFragment(
            engine,
            u"import opcode\n"
            "op = opcode.opmap\n"
            "far = bytes([op['EXTENDED_ARG'], 0x1f, op['EXTENDED_ARG'], 0, op['EXTENDED_ARG'], 0])\n"
            "load = bytes([op['LOAD_CONST'], 0, op['RETURN_VALUE'], 0])\n"
            "exec(compile('1', '', 'eval').replace(co_code=far + load))"_s);
        QVERIFY(reply.error && reply.error->kind == RunError::Kind::EngineFailed);
        engine.restart();
        QCOMPARE(printedIn(runFragment(engine, u"print(1 + 1)"_s)), u"2");
    }

    void cleanupTestCase() { m_children.clear(); }

private:
    std::shared_ptr<ChildProcess> childFor(Dialect dialect)
    {
        auto& child = m_children[dialect];
        if (!child) {
            child = std::make_shared<ChildProcess>(
                QStringList{engineProgram(), u"--no-second-wall"_s}, dialect);
        }
        return child;
    }

    QTemporaryDir m_folder;
    Listener m_listener;
    QMap<Dialect, std::shared_ptr<ChildProcess>> m_children;
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
