#include "core/checking/functions/lifting/program.h"

#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/walker.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {

QStringList Program::classesAt(const QString& path) const
{
    if (const QString named = path.section(u'@', 1);
        path == ownObjectOf(named) && baseOf.contains(named)) {
        return {named};
    }
    QList<Expression> values = assigned.value(anyItem(path));
    if (path.endsWith(u']')) {
        values += assigned.value(anyItem(parentOf(path)) + u"[]"_s);
    }
    QStringList classes;
    for (const Expression& value : std::as_const(values)) {
        // One step is enough for `ball = Ball()` followed by `balls.append(ball)`.
        for (const Expression& made :
             value.is(Op::Input) ? assigned.value(anyItem(value.name())) : QList{value}) {
            if (made.is(Op::New) && !classes.contains(made.name())) {
                classes.append(made.name());
            }
        }
    }
    return classes;
}

Program liftProgram(const Node& tree, Dialect dialect)
{
    return Walker(tree, dialect).program();
}

} // namespace hitbox::lifting
