#pragma once

#include "core/checking/functions/lifting/library.h"

namespace hitbox::lifting {

/// A shape in terms of the program's values.
struct Outline {
    enum class Form : std::uint8_t { Point, Circle, Rectangle };
    Form form = Form::Point;
    Term left;
    Term top;
    Term width = 0;
    Term height = 0;

    static Outline around(Form form, const Term& x, const Term& y, const Term& width,
                          const Term& height);
    /// The four as one, to look for inputs in or to compare.
    Term asTerm() const { return {Op::Tuple, {left, top, width, height}}; }
    Outline withInputs(const std::function<Term(const Term&)>& replacement) const;
};

} // namespace hitbox::lifting
