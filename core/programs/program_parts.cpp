#include "core/programs/program_parts.h"

#include "core/files/scene_file.h"
#include "core/programs/program_kinds.h"
#include "core/topics/code/listing.h"
#include "core/topics/pair_table.h"

#include <QRegularExpression>

namespace hitbox {

using namespace Qt::StringLiterals;

QString quotedColour(quint32 colour)
{
    return u'"' + colourText(colour) + u'"';
}

QHash<QString, QString> libraryWords(Course::Library library)
{
    struct Spelling {
        QString howToRun;
        QString clear;
        QString write; ///< %1 is the number.
        QString key;   ///< %1 is the arrow.
        QString mousePlace;
        QString mouseIsDown;
        QString red;
    };
    const std::array<Spelling, 3> spellings{{
        {u"$howToRunP5"_s,
         u"background(238)"_s,
         u"text(%1, 4, 14)"_s,
         u"keyIsDown(%1_ARROW)"_s,
         {},
         {},
         u"\"red\""_s},
        {u"$howToRunPyxel"_s, u"pyxel.cls(7)"_s, u"pyxel.text(4, 4, str(%1), 0)"_s,
         u"pyxel.btn(pyxel.KEY_%1)"_s, u"(pyxel.mouse_x, pyxel.mouse_y)"_s,
         u"pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)"_s, u"pyxel.COLOR_RED"_s},
        {u"$howToRunPygame"_s, u"$screen.fill(\"#eeeeee\")"_s,
         u"$screen.blit($font.render(str(%1), True, \"black\"), (4, 4))"_s,
         u"pygame.key.get_pressed()[pygame.K_%1]"_s, u"pygame.mouse.get_pos()"_s,
         u"pygame.mouse.get_pressed()[0]"_s, u"\"red\""_s},
    }};
    const Spelling& own =
        spellings.at(std::ranges::find(courseLibraries, library) - courseLibraries.begin());
    QHash<QString, QString> words{{u"howToRun"_s, own.howToRun},
                                  {u"clearScreen"_s, own.clear},
                                  {u"writeFrame"_s, own.write.arg(u"$frame"_s)},
                                  {u"writeLives"_s, own.write.arg(u"$lives"_s)},
                                  {u"mousePlace"_s, own.mousePlace},
                                  {u"mouseIsDown"_s, own.mouseIsDown},
                                  {u"hitColour"_s, own.red}};
    for (const QString& arrow : {u"left"_s, u"right"_s, u"up"_s, u"down"_s}) {
        words.insert(arrow + u"Key"_s, own.key.arg(arrow.toUpper()));
    }
    const QHash<QString, QString> names = listingWords();
    for (QString& code : words) {
        code = withWordsFilledIn(code, names);
    }
    return words;
}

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
    Code code = topicFor(pair.kind()).explain(pair).code;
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
