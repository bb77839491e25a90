#pragma once

#include <algorithm>
#include <cstdint>
#include <variant>

namespace hitbox {

/// A whole number of world units. The origin is top left and y points down.
using Coord = std::int64_t;

/// No position or size is further from zero, which keeps every squared distance within 64 bits.
inline constexpr Coord coordLimit = 1'000'000;

enum class Axis : std::uint8_t { X, Y };

struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, Coord factor) { return {a.x * factor, a.y * factor}; }
};

struct Circle {
    Point centre;
    Coord radius = 1;

    friend constexpr bool operator==(Circle, Circle) = default;
};

/// Never rotated. (x, y) is the top-left corner.
struct Rectangle {
    Coord x = 0;
    Coord y = 0;
    Coord width = 1;
    Coord height = 1;

    constexpr Coord right() const { return x + width; }
    constexpr Coord bottom() const { return y + height; }

    friend constexpr bool operator==(Rectangle, Rectangle) = default;
};

using Figure = std::variant<Circle, Rectangle>;

constexpr Coord square(Coord value)
{
    return value * value;
}

constexpr Coord distanceSquared(Point a, Point b)
{
    return square(b.x - a.x) + square(b.y - a.y);
}

/// The point of the rectangle, its inside included, that is nearest to `point`.
constexpr Point nearestPoint(Rectangle rectangle, Point point)
{
    return {std::clamp(point.x, rectangle.x, rectangle.right()),
            std::clamp(point.y, rectangle.y, rectangle.bottom())};
}

/// The x and y that a learner sees: a circle's centre or a rectangle's top-left corner.
constexpr Point position(const Figure& figure)
{
    if (const auto* circle = std::get_if<Circle>(&figure)) {
        return circle->centre;
    }
    const auto& rectangle = std::get<Rectangle>(figure);
    return {rectangle.x, rectangle.y};
}

constexpr Figure movedTo(const Figure& figure, Point to)
{
    if (const auto* circle = std::get_if<Circle>(&figure)) {
        return Circle{to, circle->radius};
    }
    const auto& rectangle = std::get<Rectangle>(figure);
    return Rectangle{to.x, to.y, rectangle.width, rectangle.height};
}

constexpr Rectangle bounds(const Figure& figure)
{
    if (const auto* circle = std::get_if<Circle>(&figure)) {
        return {circle->centre.x - circle->radius, circle->centre.y - circle->radius,
                2 * circle->radius, 2 * circle->radius};
    }
    return std::get<Rectangle>(figure);
}

constexpr Rectangle united(Rectangle a, Rectangle b)
{
    const Coord x = std::min(a.x, b.x);
    const Coord y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// With a border: `across` at the left and the right, and `down` at the top and the bottom.
constexpr Rectangle grown(Rectangle box, Coord across, Coord down)
{
    return {box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down};
}

/// What two rectangles share. On an axis where they are apart, the size is minus the gap.
constexpr Rectangle shared(Rectangle a, Rectangle b)
{
    const Coord x = std::max(a.x, b.x);
    const Coord y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

} // namespace hitbox
