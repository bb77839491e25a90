#include "core/checking/functions/lifting/library.h"

#include "core/checking/functions/lifting/path.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

using Terms = QList<Expression>;

Expression clamped(const Expression& value, const Expression& low, const Expression& high)
{
    return {Op::Max, {low, Expression(Op::Min, {value, high})}};
}

Expression squaredLength(const Expression& x, const Expression& y)
{
    return x * x + y * y;
}

Expression lengthOf(const Expression& x, const Expression& y)
{
    return {Op::Root, {squaredLength(x, y)}};
}

Expression differenceOf(const Expression& a, const Expression& b)
{
    const auto [ax, ay] = coordinatesOf(a);
    const auto [bx, by] = coordinatesOf(b);
    return {Op::Tuple, {ax - bx, ay - by}};
}

Expression lengthOf(const Expression& vector)
{
    const auto [x, y] = coordinatesOf(vector);
    return lengthOf(x, y);
}

/// The four questions, for boxes of x, y, width and height.
Expression boxesMeet(const Terms& a, const Terms& b, Op before, int line)
{
    Expression all = Expression::truth(true);
    for (const qsizetype axis : {0, 1}) {
        all = both(all, Expression(before, {a[axis], b[axis] + b[axis + 2]}, {}, {line}));
        all = both(all, Expression(before, {b[axis], a[axis] + a[axis + 2]}, {}, {line}));
    }
    return all;
}

std::optional<Expression> applyToOne(const QString& name, const Expression& given)
{
    static const QHash<QString, Op> operations{
        {u"abs"_s, Op::Abs},     {u"fabs"_s, Op::Abs},     {u"sqrt"_s, Op::Root},
        {u"floor"_s, Op::Floor}, {u"int"_s, Op::Truncate}, {u"trunc"_s, Op::Truncate}};
    if (operations.contains(name)) {
        return Expression(operations[name], {given});
    }
    if (name == u"sq") {
        return given * given;
    }
    if (name == u"ceil") {
        return 0 - Expression(Op::Floor, {0 - given});
    }
    if (name == u"round") { // Python rounds a half to even: a pixel at most.
        return Expression(Op::Floor, {given + 0.5});
    }
    if (name == u"bool" && given.constant()) {
        return Expression::truth(given.holdsAt({}));
    }
    return name == u"float" || (name == u"bool" && given.isYesOrNo()) ? std::optional(given)
                                                                      : std::nullopt;
}

std::optional<Expression> applyMathematics(const QString& name, const Terms& given)
{
    const qsizetype count = given.size();
    if (count == 1) {
        return applyToOne(name, given[0]);
    }
    if (count == 2 && name == u"pow") {
        return Expression(Op::Power, given);
    }
    if (count == 2 && (name == u"hypot" || name == u"mag")) {
        return lengthOf(given[0], given[1]);
    }
    if (count == 3 && (name == u"constrain" || name == u"clamp")) {
        return clamped(given[0], given[1], given[2]);
    }
    if (count == 4 && name == u"dist") {
        return lengthOf(given[0] - given[2], given[1] - given[3]);
    }
    if (count >= 2 && (name == u"min" || name == u"max")) {
        Expression extreme = given[0];
        for (const Expression& next : given.sliced(1)) {
            extreme = Expression(name == u"min" ? Op::Min : Op::Max, {extreme, next});
        }
        return extreme;
    }
    return std::nullopt;
}

std::optional<Expression> applyVectors(const Call& call)
{
    const QString& name = call.name;
    const Terms& given = call.arguments;
    if (name == u"createVector" || name == u"Vector" || name == u"Vector2") {
        return given.size() == 1 ? given[0] : Expression(Op::Tuple, given);
    }
    // a.dist(b) is p5.Vector.dist(a, b).
    const Terms vectors = given.size() < 2 ? Terms{call.receiver} + given : given;
    if (vectors.size() == 2 && (name == u"dist" || name == u"distance_to")) {
        return lengthOf(differenceOf(vectors[0], vectors[1]));
    }
    if (vectors.size() == 2 && name == u"distance_squared_to") {
        const auto [x, y] = coordinatesOf(differenceOf(vectors[0], vectors[1]));
        return squaredLength(x, y);
    }
    if (vectors.size() == 2 && name == u"sub") {
        return differenceOf(vectors[0], vectors[1]);
    }
    if (given.isEmpty() && (name == u"mag" || name == u"length" || name == u"magnitude")) {
        return lengthOf(call.receiver);
    }
    if (given.isEmpty() && (name == u"magSq" || name == u"length_squared")) {
        const auto [x, y] = coordinatesOf(call.receiver);
        return squaredLength(x, y);
    }
    return given.isEmpty() && name == u"copy" && call.receiver.is(Op::Input)
               ? std::optional(call.receiver)
               : std::nullopt;
}

/// pygame takes pairs of numbers wherever it takes two numbers.
Terms numbersOf(const Terms& given, qsizetype wanted)
{
    if (given.size() * 2 != wanted) {
        return given;
    }
    Terms numbers;
    for (const Expression& pair : given) {
        const auto [x, y] = coordinatesOf(pair);
        numbers << x << y;
    }
    return numbers;
}

std::optional<Expression> applyPygame(const Call& call)
{
    const Terms& given = call.arguments;
    Expression box = boxOf(given.size() == 1 ? given[0] : Expression(Op::Tuple, given));
    if (call.name == u"Rect" || call.name == u"FRect") {
        return box;
    }
    if (call.name == u"colliderect" && box.is(Op::Box) && boxOf(call.receiver).is(Op::Box)) {
        return boxesMeet(boxOf(call.receiver).parts(), box.parts(), Op::Less, call.line);
    }
    const Terms point = numbersOf(given, 2);
    if (call.name == u"collidepoint" && point.size() == 2 && boxOf(call.receiver).is(Op::Box)) {
        // The right and bottom edges are outside, so the point is one pixel.
        return boxesMeet(boxOf(call.receiver).parts(), point + Terms{1, 1}, Op::Less, call.line);
    }
    if (call.name == u"get_pos" && call.receiver.name().endsWith(u"mouse")) {
        return Expression(Op::Tuple,
                          {Expression::input(u"mouse.x"_s), Expression::input(u"mouse.y"_s)});
    }
    const bool scales = lastNameOf(call.receiver.name()) == u"transform" &&
                        call.name.endsWith(u"scale") && given.size() == 2;
    if (scales || (call.name == u"Surface" && !given.isEmpty())) {
        const Expression& size = given[scales ? 1 : 0];
        return Expression(Op::Tuple, {Expression(Op::Field, {itemOf(size, 0)}, u"width"_s),
                                      Expression(Op::Field, {itemOf(size, 1)}, u"height"_s)});
    }
    if (given.isEmpty() && (call.name == u"get_width" || call.name == u"get_height")) {
        return memberOf(call.receiver, call.name.section(u'_', 1));
    }
    return std::nullopt;
}

std::optional<Expression> applyCollide2d(const Call& call)
{
    // For each function, its arguments: a point or a size (two numbers each), or a diameter.
    static const QHash<QString, QString> forms{{u"collideRectRect"_s, u"psps"_s},
                                               {u"collideRectCircle"_s, u"pspd"_s},
                                               {u"collideCircleCircle"_s, u"pdpd"_s},
                                               {u"collidePointCircle"_s, u"ppd"_s},
                                               {u"collidePointRect"_s, u"pps"_s}};
    const bool takesVectors = call.name.endsWith(u"Vector");
    const QString form =
        forms.value(takesVectors ? call.name.section(u"Vector"_s, 0, 0) : call.name);
    Terms rest = call.arguments;
    const auto take = [&] { return rest.isEmpty() ? Expression() : rest.takeFirst(); };
    QList<Terms> boxes;
    Expression reach = 0;
    for (const QChar letter : form) {
        if (letter == u'd') {
            reach = reach + take() / 2;
            continue;
        }
        const Terms pair = takesVectors ? numbersOf({take()}, 2) : Terms{take(), take()};
        if (letter == u'p') {
            boxes.append(pair + Terms{0, 0});
        } else {
            boxes.last() = boxes.last().first(2) + pair;
        }
    }
    if (boxes.isEmpty()) {
        return std::nullopt;
    }
    if (!form.contains(u'd')) {
        return boxesMeet(boxes[0], boxes[1], Op::AtMost, call.line);
    }
    const auto away = [&](qsizetype axis) {
        return boxes[1][axis] -
               clamped(boxes[1][axis], boxes[0][axis], boxes[0][axis] + boxes[0][axis + 2]);
    };
    return Expression(Op::AtMost, {lengthOf(away(0), away(1)), reach}, libraryDiameter.toString(),
                      {call.line});
}

Expression equality(const Expression& left, const Expression& right, Origin origin)
{
    if (right.is(Op::Truth) && left.isYesOrNo()) {
        return right.holdsAt({}) ? left : negated(left);
    }
    return {Op::Equal, {left, right}, {}, origin};
}

/// A part of each of the two values that a Choice chooses between.
Expression ofEitherValue(const Expression& choice,
                         const std::function<Expression(const Expression&)>& part)
{
    return {Op::Choice, {choice[0], part(choice[1]), part(choice[2])}};
}

} // namespace

Expression memberOf(const Expression& whole, const QString& name)
{
    // A click on a page is counted from the canvas's corner by taking these away.
    if (name == u"offsetLeft" || name == u"offsetTop") {
        return 0;
    }
    if (QStringList{u"page"_s, u"client"_s, u"offset"_s}.contains(name.left(name.size() - 1)) &&
        (name.endsWith(u'X') || name.endsWith(u'Y'))) {
        return Expression::input(u"mouse."_s + name.back().toLower());
    }
    switch (whole.op()) {
    case Op::Input:
        return Expression::input(whole.name() + u'.' + name);
    case Op::Box:
        return edgeOf(whole, name);
    case Op::Add: // Of vectors.
    case Op::Subtract:
        return whole.withParts({memberOf(whole[0], name), memberOf(whole[1], name)});
    case Op::Choice:
        return ofEitherValue(whole, [&](const Expression& value) { return memberOf(value, name); });
    case Op::Tuple:
        for (const Expression& part : whole.parts()) {
            if (part.is(Op::Field) && part.name() == name) {
                return part[0];
            }
        }
        return name == u"x" || name == u"y" ? itemOf(whole, name == u"x" ? 0 : 1) : Expression();
    default:
        return {Op::Unknown, {whole}};
    }
}

Expression itemOf(const Expression& whole, const Expression& index)
{
    constexpr double longestList = 1e6;
    const std::optional<double> constant = index.constant();
    const auto number = constant && *constant >= 0 && *constant < longestList
                            ? static_cast<qsizetype>(*constant)
                            : -1;
    if (index.is(Op::Unknown) && !index.name().isEmpty()) {
        return memberOf(whole, index.name());
    }
    if (whole.is(Op::Input)) {
        // Only `i` and `i + 1` have to differ, so an index is spelled by its names and size.
        QString key =
            number >= 0 ? QString::number(number) : lastNameOf(index.inputs().value(0, u"?"_s));
        key += QString(number >= 0 ? 0 : index.parts().size(), u'\'');
        return Expression::input(u"%1[%2]"_s.arg(whole.name(), key));
    }
    if (whole.is(Op::Choice)) {
        return ofEitherValue(whole, [&](const Expression& value) { return itemOf(value, index); });
    }
    const bool listed =
        (whole.is(Op::Tuple) || whole.is(Op::Box)) && number >= 0 && number < whole.parts().size();
    return listed ? whole[number] : Expression(Op::Unknown, {whole});
}

std::pair<Expression, Expression> coordinatesOf(const Expression& point)
{
    return {memberOf(point, u"x"_s), memberOf(point, u"y"_s)};
}

Expression boxOf(const Expression& rectangle)
{
    if (rectangle.is(Op::Input)) {
        const auto [x, y] = coordinatesOf(rectangle);
        return {Op::Box, {x, y, memberOf(rectangle, u"width"_s), memberOf(rectangle, u"height"_s)}};
    }
    const Terms numbers = numbersOf(rectangle.parts(), 4);
    const bool fits = (rectangle.is(Op::Tuple) || rectangle.is(Op::Box)) && numbers.size() == 4;
    return fits ? Expression(Op::Box, numbers) : Expression(Op::Unknown, {rectangle});
}

Expression edgeOf(const Expression& box, const QString& name)
{
    const Expression centreX = box[0] + box[2] / 2;
    const Expression centreY = box[1] + box[3] / 2;
    const QHash<QStringView, Expression> edges{
        {u"x", box[0]},
        {u"left", box[0]},
        {u"y", box[1]},
        {u"top", box[1]},
        {u"w", box[2]},
        {u"width", box[2]},
        {u"h", box[3]},
        {u"height", box[3]},
        {u"right", box[0] + box[2]},
        {u"bottom", box[1] + box[3]},
        {u"centerx", centreX},
        {u"centery", centreY},
        {u"center", Expression(Op::Tuple, {centreX, centreY})}};
    return edges.value(name, Expression(Op::Unknown, {box}));
}

Expression applyOperator(const QString& sign, const Expression& left, const Expression& right,
                         Origin origin)
{
    static const QHash<QString, Op> plain{
        {u"+"_s, Op::Add},     {u"-"_s, Op::Subtract}, {u"*"_s, Op::Multiply},
        {u"/"_s, Op::Divide},  {u"**"_s, Op::Power},   {u"<"_s, Op::Less},
        {u"<="_s, Op::AtMost}, {u"and"_s, Op::And},    {u"or"_s, Op::Or}};
    if (plain.contains(sign)) {
        return {plain[sign], {left, right}, {}, origin};
    }
    if (sign == u">" || sign == u">=") {
        origin.isSwapped = true;
        return {sign == u">" ? Op::Less : Op::AtMost, {right, left}, {}, origin};
    }
    if (sign == u"==" || sign == u"!=") {
        const Expression equal = equality(left, right, origin);
        return sign == u"==" ? equal : Expression(Op::Not, {equal});
    }
    if (sign == u"//") {
        return {Op::Floor, {left / right}};
    }
    if ((sign == u"&" || sign == u"|") && left.isYesOrNo() && right.isYesOrNo()) {
        return {sign == u"&" ? Op::And : Op::Or, {left, right}};
    }
    if ((sign == u"in" || sign == u"not in") && right.name() == u"range" &&
        right.parts().size() == 2) {
        const Expression from(Op::AtMost, {right[0], left}, {}, origin);
        const Expression to(Op::Less, {left, right[1]}, {}, origin);
        const Expression within(Op::And, {from, to}, {}, origin);
        return sign == u"in" ? within : Expression(Op::Not, {within});
    }
    return {Op::Unknown, {left, right}};
}

std::optional<Expression> applyLibrary(const Call& call)
{
    if (call.name == u"getBoundingClientRect") {
        return Expression(Op::Box, {0, 0, Expression::input(u"canvas.width"_s),
                                    Expression::input(u"canvas.height"_s)});
    }
    if (call.name == u"range") {
        return Expression(Op::Unknown, call.arguments, call.name);
    }
    if (auto result = applyMathematics(call.name, call.arguments)) {
        return result;
    }
    for (const auto apply : {applyVectors, applyPygame, applyCollide2d}) {
        if (auto result = apply(call)) {
            return result;
        }
    }
    return std::nullopt;
}

} // namespace hitbox::lifting
