#include "tests/support/samples.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace hitbox::test {

QString sourcePath(const QString& relative)
{
    return QStringLiteral(HITBOX_SOURCE_DIR "/") + relative;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

QList<KnownScene> knownScenes()
{
    QList<KnownScene> scenes;
    const QString table = QString::fromUtf8(contentsOf(sourcePath(u"tests/scenes/expected.tsv"_s)));
    for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.split(u'\t');
        KnownScene scene{sourcePath(u"tests/scenes/"_s + cells[0]), cells[1], cells[2] == u"yes"};
        for (const QString& word : cells.value(3).split(u' ', Qt::SkipEmptyParts)) {
            scene.conditions.append(word == u"yes");
        }
        scenes.append(scene);
    }
    return scenes;
}

Scene sceneOf(const QList<Figure>& figures, TouchRule rule)
{
    Scene scene{.world = {200, 200}, .rule = rule};
    for (const Figure& figure : figures) {
        scene.shapes.append({freeName(scene, figure, scene.count()), figure});
    }
    return scene;
}

Pair pairOf(const Figure& a, const Figure& b, TouchRule rule)
{
    const Scene scene = sceneOf({a, b}, rule);
    return pairAt(scene, ordered(scene, 0, 1));
}

Coord RandomFigures::between(Coord least, Coord most)
{
    return m_random.bounded(static_cast<qint64>(least), static_cast<qint64>(most) + 1);
}

Circle RandomFigures::circle(Coord range)
{
    return {{between(-range, range), between(-range, range)}, between(1, range)};
}

Rectangle RandomFigures::rectangle(Coord range)
{
    return {between(-range, range), between(-range, range), between(1, range), between(1, range)};
}

Figure RandomFigures::figure(Coord range)
{
    return between(0, 1) == 0 ? Figure(circle(range)) : Figure(rectangle(range));
}

Pair RandomFigures::pair(PairKind kind, Coord range, TouchRule rule)
{
    const Figure a =
        kind == PairKind::Rectangles ? Figure(rectangle(range)) : Figure(circle(range));
    const Figure b = kind == PairKind::Circles ? Figure(circle(range)) : Figure(rectangle(range));
    return pairOf(a, b, rule);
}

} // namespace hitbox::test
