#include "core/checking/functions/lifting/shape_term.h"

namespace hitbox::lifting {

ShapeTerm ShapeTerm::around(Form form, const Expression& x, const Expression& y,
                            const Expression& width, const Expression& height)
{
    return {form, x - width / 2, y - height / 2, width, height};
}

ShapeTerm
ShapeTerm::withInputs(const std::function<Expression(const Expression&)>& replacement) const
{
    return {form, left.withInputs(replacement), top.withInputs(replacement),
            width.withInputs(replacement), height.withInputs(replacement)};
}

} // namespace hitbox::lifting
