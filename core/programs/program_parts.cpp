#include "core/programs/program_parts.h"

#include "core/programs/program_kinds.h"
#include "core/topics/code/listing.h"
#include "core/topics/pair_table.h"

#include <QRegularExpression>

namespace hitbox {

using namespace Qt::StringLiterals;

QString constructionOf(const Shape& shape, bool isFirst, const ProgramStyle& style)
{
    constexpr quint32 blue = 0x7696de;
    constexpr quint32 beige = 0xedc7b0;
    const ProgramKind written = programKindOf(shape.figure, style.inGame);
    const Point at = position(shape.figure);
    QStringList arguments{QString::number(at.x), QString::number(at.y)};
    arguments += written.sizeValues;
    if (style.inGame) {
        arguments << QString::number(shape.speed.x) << QString::number(shape.speed.y);
    }
    arguments.append(style.colouring(shape.colour.value_or(isFirst ? blue : beige)));
    return (style.dialect == Dialect::Python ? QString() : u"new "_s) +
           written.className.toString() + u'(' + arguments.join(u", "_s) + u')';
}

QString listItemOf(const Shape& shape, bool isFirst, const ProgramStyle& style)
{
    const bool python = style.dialect == Dialect::Python;
    return (python ? u"\n    "_s : u"\n  "_s) + constructionOf(shape, isFirst, style) +
           (python ? u",  # "_s : u", // "_s) + shape.label();
}

PairTest pairTestOf(const Operand& a, const Operand& b, TouchRule rule, Dialect dialect, int depth)
{
    const Scene two{.rule = rule, .shapes = {{.figure = a.kind}, {.figure = b.kind}}};
    const PairIndex order = ordered(two, 0, 1);
    const Pair pair = pairAt(two, order);
    Code code = topicsFor(pair.kind()).first().explain(pair).code;
    code.name = entryOf(pair.kind()).testName;
    const Listing helpers{std::exchange(code.helpers, {}), code.flags};
    QString function = functionSource(code, dialect);
    if (dialect == Dialect::JavaScript) {
        // p5.js has a function of its own called `distance`.
        static const QRegularExpression taken(uR"(//.*(*SKIP)(*FAIL)|\bdistance\b)"_s);
        function.replace(taken, u"howFar"_s);
    }

    const auto argumentsOf = [&](int index) {
        const Operand& operand = index == 0 ? a : b;
        QHash<QString, QString> words = listingWords();
        words.insert(u"self"_s, operand.name);
        const ProgramKind written = programKindOf(operand.kind, false, dialect);
        return withWordsFilledIn(
            entryOf(pair.kind()).takesCorners ? written.corners : written.arguments, words);
    };
    const QString indent(dialect == Dialect::Python ? 4 : 2, u' ');
    const QString newLine = u'\n' + indent.repeated(depth);
    return {helpers.text.isEmpty() ? QStringList{function}
                                   : QStringList{function, helpers.source(dialect)},
            code.name.toString() + u'(' + newLine + indent + argumentsOf(order.first) + u',' +
                newLine + indent + argumentsOf(order.second) + newLine + u')'};
}

} // namespace hitbox
