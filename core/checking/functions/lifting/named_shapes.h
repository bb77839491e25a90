#pragma once

#include "core/checking/functions/lifting/encounter.h"
#include "core/checking/functions/lifting/values.h"

namespace hitbox::lifting {

/// One thing that a body may look like, and why the lab thinks so.
struct NamedShape {
    enum class Source : std::uint8_t {
        Pointer,
        NamedFromCorner,
        NamedFromCentre,
        NamedRadius,
        NamedDiameter,
        Sizeless, ///< Nothing gives it a size, so it may be a point.
        Unseen,   ///< It has a size that the lab cannot find; its position stands in for it.
    };
    ShapeTerm outline;
    Source source = Source::Unseen;
    QString sizeName;        ///< Of a named circle.
    bool isBorrowed = false; ///< The size has another thing's name, so it can only confirm a test.

    bool hasKnownSize() const
    {
        return source != Source::Sizeless && source != Source::Unseen && !isBorrowed;
    }
};

/// What the names say a body may be, the likeliest first. None for one with a literal coordinate.
QList<NamedShape> namedShapesOf(const Body& body, const Encounter& encounter,
                                const QStringList& parameters, const Values& values);

} // namespace hitbox::lifting
