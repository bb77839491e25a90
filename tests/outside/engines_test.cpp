#include "core/scene/field.h"
#include "core/topics/pairs/engines.h"
#include "core/topics/topic.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

#include <box2d/b2_collision.h>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

// Each function asks a real library, and gives a 1 or a 0 for each pair.
namespace {

QByteArray numbersOf(const QList<Pair>& pairs)
{
    QByteArray lines;
    for (const Pair& pair : pairs) {
        for (const Shape* shape : {&pair.first, &pair.second}) {
            for (const Field field : fieldsOf(shape->figure)) {
                lines += QByteArray::number(static_cast<qint64>(valueOf(*shape, field))) + ' ';
            }
        }
        lines.back() = '\n';
    }
    return lines;
}

QString askPython(const QString& setUp, const QString& test, const QList<Pair>& pairs)
{
    const QString script =
        u"import sys; %1\nfor line in sys.stdin: n = list(map(int, line.split())); print(int(%2), end='')"_s;
    // Debian's pygame belongs to Debian's own Python.
    return run(u"/usr/bin/python3"_s, {u"-c"_s, script.arg(setUp, test)}, numbersOf(pairs))
        .out.section(u'\n', -1);
}

QString askSdl(const QString& function, const QList<Pair>& pairs)
{
    return askPython(
        u"import ctypes as c; f = c.CDLL('%1').%2; f.restype = c.c_bool; Rect = c.%3 * 4"_s.arg(
            sourcePath(u"build/sdl3/lib/libSDL3.so"_s), function,
            function.endsWith(u"Float") ? u"c_float"_s : u"c_int"_s),
        u"f(Rect(*n[:4]), Rect(*n[4:]))"_s, pairs);
}

QString askGodot(bool includeBorders, const QList<Pair>& pairs)
{
    const QTemporaryDir folder;
    QByteArray script = "extends SceneTree\nfunc _init():\n\tvar seen = ''\n\tfor n in [[";
    script += numbersOf(pairs).trimmed().replace(' ', ',').replace('\n', "],[") + "]]:\n";
    script +=
        "\t\tseen += str(int(Rect2(n[0], n[1], n[2], n[3]).intersects(Rect2(n[4], n[5], n[6], n[7])";
    script += includeBorders ? ", true)))\n" : ")))\n";
    writeFile(folder.filePath(u"ask.gd"_s), script + "\tprint('<' + seen + '>')\n\tquit()\n");
    const QString out = run(u"env"_s, {u"HOME="_s + folder.path(), u"godot3-server"_s, u"--path"_s,
                                       folder.path(), u"-s"_s, u"ask.gd"_s})
                            .out;
    return out.section(u'<', -1).section(u'>', 0, 0);
}

QString askJava(const QList<Pair>& pairs)
{
    const QTemporaryDir folder;
    writeFile(
        folder.filePath(u"Ask.java"_s),
        "class Ask { static java.util.Scanner in = new java.util.Scanner(System.in);"
        " static java.awt.Rectangle next() {"
        " return new java.awt.Rectangle(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()); }"
        " public static void main(String[] arguments) {"
        " while (in.hasNextInt()) System.out.print(next().intersects(next()) ? 1 : 0); } }");
    return run(u"java"_s, {folder.filePath(u"Ask.java"_s)}, numbersOf(pairs)).out;
}

/// Debian has Box2D 2.4, in which b2AABB_Overlaps is called b2TestOverlap.
bool box2dOverlaps(const QRectF& a, const QRectF& b)
{
    const auto vector = [](QPointF point) {
        return b2Vec2(static_cast<float>(point.x()), static_cast<float>(point.y()));
    };
    return b2TestOverlap(b2AABB{vector(a.topLeft()), vector(a.bottomRight())},
                         b2AABB{vector(b.topLeft()), vector(b.bottomRight())});
}

QString askLibrary(const QString& name, const QList<Pair>& pairs)
{
    if (name.startsWith(u"p5") || name.startsWith(u"Phaser")) {
        return run(u"node"_s, {sourcePath(u"tests/web/engines.js"_s), name}, numbersOf(pairs)).out;
    }
    if (name.startsWith(u"pygame")) {
        return askPython(u"import pygame"_s, u"pygame.Rect(n[:4]).colliderect(n[4:])"_s, pairs);
    }
    if (name.startsWith(u"SDL")) {
        return askSdl(name.section(u' ', 1), pairs);
    }
    if (name.startsWith(u"Godot")) {
        return askGodot(name.contains(u"include_borders"), pairs);
    }
    if (name.startsWith(u"Java")) {
        return askJava(pairs);
    }
    QString answers;
    for (const Pair& pair : pairs) {
        const QRectF a = toRectF(bounds(pair.first.figure));
        const QRectF b = toRectF(bounds(pair.second.figure));
        const bool hit = name.startsWith(u"Qt") ? a.intersects(b) : box2dOverlaps(a, b);
        answers += hit ? u'1' : u'0';
    }
    return answers;
}

/// The answer on the panel's row that lists this engine.
QChar panelAnswer(const Pair& pair, const QString& name)
{
    for (const Step& step : explainEngines(pair).steps) {
        if (std::ranges::any_of(step.notes,
                                [&](const Text& note) { return note.toString() == name; })) {
            return step.answer == true ? u'1' : u'0';
        }
    }
    return u'?';
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelSaysWhatTheLibrarySays_data()
    {
        QTest::addColumn<PairKind>("kind");
        for (const GameEngine& engine : engines()) {
            // Neither Debian nor conda-forge has these two.
            if (!engine.name.startsWith(u"raylib") && !engine.name.startsWith(u"Unity")) {
                QTest::newRow(qPrintable(engine.name)) << engine.kind;
            }
        }
    }

    void thePanelSaysWhatTheLibrarySays()
    {
        QFETCH(PairKind, kind);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        if (name.startsWith(u"SDL") && !QFile::exists(sourcePath(u"build/sdl3/lib/libSDL3.so"_s))) {
            QSKIP("./dev compare fetches SDL 3 only where micromamba is installed");
        }
        RandomFigures random(16);
        QList<Pair> pairs;
        QString expected;
        while (pairs.size() < 300) {
            const Pair pair = random.pair(kind, 8, bothRules.at(pairs.size() % 2));
            if (relation(pair.first.figure, pair.second.figure) ==
                static_cast<Relation>(pairs.size() % 3)) {
                pairs.append(pair);
                expected += panelAnswer(pair, name);
            }
        }
        QCOMPARE(askLibrary(name, pairs), expected);
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "engines_test.moc"
