#pragma once

#include "core/topics/pair.h"

#include <QRandomGenerator>

namespace hitbox::test {

QString sourcePath(const QString& relative);
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

/// A row of tests/scenes/expected.tsv.
struct KnownScene {
    QString path;
    QString relation;
    bool collides = false;
    QList<bool> conditions;
};

QList<KnownScene> knownScenes();

Scene sceneOf(const QList<Figure>& figures, TouchRule rule);
Pair pairOf(const Figure& a, const Figure& b, TouchRule rule);

inline constexpr std::array bothRules{TouchRule::Counts, TouchRule::DoesNotCount};
inline constexpr std::array allKinds{PairKind::Circles, PairKind::Rectangles,
                                     PairKind::CircleAndRectangle};

/// Seeded figures. Small ranges give many exact touches; the largest reaches the number limits.
class RandomFigures {
public:
    explicit RandomFigures(quint32 seed) : m_random(seed) {}

    Coord between(Coord least, Coord most);
    Circle circle(Coord range);
    Rectangle rectangle(Coord range);
    Figure figure(Coord range);
    Pair pair(PairKind kind, Coord range, TouchRule rule);

private:
    QRandomGenerator m_random;
};

} // namespace hitbox::test
