#pragma once

#include "core/checking/functions/lifting/library.h"

namespace hitbox::lifting {

/// A shape in terms of the program's values.
struct ShapeTerm {
    enum class Form : std::uint8_t { Point, Circle, Rectangle };
    Form form = Form::Point;
    Expression left;
    Expression top;
    Expression width = 0;
    Expression height = 0;

    static ShapeTerm around(Form form, const Expression& x, const Expression& y,
                            const Expression& width, const Expression& height);
    /// The four as one, to look for inputs in or to compare.
    Expression asExpression() const { return {Op::Tuple, {left, top, width, height}}; }
    ShapeTerm withInputs(const std::function<Expression(const Expression&)>& replacement) const;
};

} // namespace hitbox::lifting
