#pragma once

#include "core/geometry/collision.h"

#include <QJsonObject>
#include <QList>
#include <QString>

#include <optional>

namespace hitbox {

inline constexpr int shapeLimit = 5000;
inline constexpr int noShape = -1;

struct Shape {
    QString name;
    Figure figure;
    Point speed;                   ///< Units per frame.
    std::optional<quint32> colour; ///< 0xRRGGBB: the fill outside a collision.
    QJsonObject unknownFields;     ///< From a file, kept so that saving loses nothing.

    /// The name as it is shown: one short line.
    QString label() const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

struct World {
    Coord width = 400;
    Coord height = 400;
    QJsonObject unknownFields;

    Rectangle area() const { return {0, 0, width, height}; }

    friend bool operator==(const World&, const World&) = default;
};

struct Scene {
    QString title;
    World world;
    TouchRule rule = TouchRule::Counts;
    QList<Shape> shapes;
    QJsonObject unknownFields;

    int count() const { return static_cast<int>(shapes.size()); }
    bool has(int index) const { return index >= 0 && index < count(); }
    /// The world together with every shape, also those outside it.
    Rectangle extent() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// The rule of a scene that states none: touching counts, except between two rectangles.
TouchRule usualRule(const QList<Shape>& shapes);

/// "c3" or "r3" for the shape at index 2, or the next such name that is free.
QString freeName(const Scene& scene, const Figure& figure, int index);

} // namespace hitbox
