#include "tests/outside/programs.h"

#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QUrl>

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace hitbox::test {
namespace {

QString listed(const QList<Point>& positions, const QString& pattern)
{
    QString text;
    for (const Point& at : positions) {
        text += pattern.arg(at.x).arg(at.y);
    }
    return text;
}

QString scriptTag(const QString& path)
{
    return u"<script src='%1'></script>"_s.arg(
        QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded));
}

} // namespace

QString runSketch(const QString& source, const QList<Point>& positions)
{
    return runInBrowser(source, u"sketch_driver.js"_s, positions);
}

QString runInBrowser(const QString& source, const QString& driver, const QList<Point>& positions)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"sketch.js"_s), source.toUtf8());
    const QString page =
        u"<!doctype html><meta charset='utf-8'><body style='margin: 0'><script>const positions = ["_s +
        listed(positions, u"[%1, %2],"_s) + u"];</script>"_s +
        scriptTag(sourcePath(u"tests/web/node_modules/p5/lib/p5.min.js"_s)) +
        scriptTag(folder.filePath(u"sketch.js"_s)) +
        scriptTag(sourcePath(u"tests/web/"_s + driver));
    writeFile(folder.filePath(u"index.html"_s), page.toUtf8());

    QStringList arguments =
        u"--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --virtual-time-budget=60000 --dump-dom"_s.split(
            u' ');
    if (geteuid() == 0) {
        arguments.append(u"--no-sandbox"_s); // Chromium will not start as root with its sandbox.
    }
    arguments << u"--user-data-dir="_s + folder.filePath(u"profile"_s)
              << QUrl::fromLocalFile(folder.filePath(u"index.html"_s)).toString();
    const Outcome outcome = run(u"chromium"_s, arguments);
    return outcome.out.contains(u"RESULT ")
               ? outcome.out.section(u"RESULT "_s, 1).section(u" END"_s, 0, 0)
               : u"no result: "_s + outcome.error;
}

QString runPygame(const QString& source, const QList<Point>& positions)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"game.py"_s), source.toUtf8());
    // Debian's pygame belongs to Debian's own Python.
    const Outcome outcome =
        run(u"/usr/bin/python3"_s,
            {sourcePath(u"tests/doubles/pygame_driver.py"_s), folder.filePath(u"game.py"_s)},
            listed(positions, u"%1 %2\n"_s).toUtf8());
    return outcome.out + outcome.error;
}

QString runPyxel(const QString& source, const QList<Point>& positions)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"pyxel.py"_s), contentsOf(sourcePath(u"tests/doubles/pyxel.py"_s)));
    writeFile(folder.filePath(u"game.py"_s), source.toUtf8());
    const Outcome outcome = run(u"python3"_s, {folder.filePath(u"game.py"_s)},
                                listed(positions, u"%1 %2\n"_s).toUtf8());
    return outcome.out + outcome.error;
}

} // namespace hitbox::test
