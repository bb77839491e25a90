#include "core/checking/functions/lifting/shape_term.h"

namespace hitbox::lifting {

Outline Outline::around(Form form, const Term& x, const Term& y, const Term& width,
                        const Term& height)
{
    return {form, x - width / 2, y - height / 2, width, height};
}

Outline Outline::withInputs(const std::function<Term(const Term&)>& replacement) const
{
    return {form, left.withInputs(replacement), top.withInputs(replacement),
            width.withInputs(replacement), height.withInputs(replacement)};
}

} // namespace hitbox::lifting
