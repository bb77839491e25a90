#pragma once

#include "core/scene/kinds/circle.h"
#include "core/scene/kinds/point.h"
#include "core/scene/kinds/polygon.h"
#include "core/scene/kinds/rectangle.h"
#include "core/scene/kinds/segment.h"

#include <concepts>

namespace hitbox {

/// The kinds that have no formula of their own against each other kind, but go by their outline.
template <typename T>
concept ByCorners = std::same_as<T, Segment> || std::same_as<T, Polygon>;

template <typename A, ByCorners B>
    requires requires { Kind<A>::facts(); }
Relation relation(const A& a, const B& b)
{
    if (relation(Kind<A>::bounds(a), Kind<B>::bounds(b)) == Relation::Apart) {
        return Relation::Apart; // Quick, and most pairs end here.
    }
    return relation(meetingZone(Kind<A>::outline(a), Kind<B>::outline(b)), Point{});
}

using KindsOfFigure = std::variant<Circle, Rectangle, Point, Segment, Polygon>;

template <typename T, std::size_t Index = 0>
constexpr std::size_t indexOfKind()
{
    if constexpr (std::same_as<T, std::variant_alternative_t<Index, KindsOfFigure>>) {
        return Index;
    } else {
        return indexOfKind<T, Index + 1>();
    }
}

/// A figure of any kind that a scene can hold.
class AnyFigure : public KindsOfFigure {
public:
    using KindsOfFigure::KindsOfFigure;
    AnyFigure(const Figure& figure)
        : KindsOfFigure(std::visit([](auto kind) { return KindsOfFigure(kind); }, figure))
    {
    }

    /// Calls `use(Kind<T>(), figure)`, where T is the kind that this is.
    decltype(auto) withKind(auto use) const
    {
        return std::visit(
            [&]<typename T>(const T& figure) -> decltype(auto) { return use(Kind<T>(), figure); },
            *this);
    }

    const KindFacts& facts() const;
    ConvexOutline outline() const;
    double area() const;
    /// In the order in which they are numbered. A circle has none.
    std::vector<Point> corners() const;

    /// It must be a circle or a rectangle.
    Figure toFigure() const;

    // As friends these are found only for an AnyFigure, and so do not compete with Figure's.
    friend Point position(const AnyFigure& any)
    {
        return any.withKind([](auto kind, const auto& figure) { return kind.position(figure); });
    }
    friend Rectangle bounds(const AnyFigure& any)
    {
        return any.withKind([](auto kind, const auto& figure) { return kind.bounds(figure); });
    }
    friend AnyFigure movedTo(const AnyFigure& any, Point to)
    {
        return any.withKind(
            [to](auto kind, const auto& figure) { return AnyFigure(kind.movedTo(figure, to)); });
    }
    friend AnyFigure movedBy(const AnyFigure& any, Point by)
    {
        return movedTo(any, position(any) + by);
    }

    friend bool operator==(const AnyFigure&, const AnyFigure&) = default;
};

/// One figure of each kind, in AnyFigure's order.
const QList<AnyFigure>& oneOfEachKind();

/// Calls `use` with the two figures as their own kinds, the earlier kind first. So `use` needs one
/// overload for each pair of kinds, and the compiler names any that is missing.
decltype(auto) visitInOrder(auto use, const AnyFigure& a, const AnyFigure& b)
{
    return std::visit(
        [&]<typename A, typename B>(const A& one, const B& other) -> decltype(auto) {
            if constexpr (indexOfKind<A>() <= indexOfKind<B>()) {
                return use(one, other);
            } else {
                return use(other, one);
            }
        },
        a, b);
}

template <typename A, typename B>
    requires std::same_as<A, AnyFigure> || std::same_as<B, AnyFigure>
Relation relation(const A& a, const B& b)
{
    return visitInOrder([](const auto& one, const auto& other) { return relation(one, other); }, a,
                        b);
}

} // namespace hitbox
