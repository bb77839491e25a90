#include "core/engine/causes.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct Cause {
    QRegularExpression pattern; ///< For "message¶line". Its first group fills %1.
    Text words;
};

Cause cause(const char* pattern, Text words)
{
    return {QRegularExpression(QString::fromUtf8(pattern),
                               QRegularExpression::UseUnicodePropertiesOption),
            std::move(words)};
}

const QList<Cause>& causesIn(Dialect dialect)
{
    static const QList<Cause> both{
        cause("^SyntaxError.*¶.*\\x{FFFD}",
              phrase("Cause", "The lab cannot read a letter in this line, because the file is not "
                              "saved as UTF-8. Save it as UTF-8, and open it again.")),
        cause("^FileNotFoundError.*: '(.*)'¶",
              phrase("Cause", "There is no file called %1 among the files of this code.")),
        cause(
            "^PermissionError|^OSError.*(?:Not supported|does not support processes)",
            phrase(
                "Cause",
                "It tries to use the network, another program or a file outside its own folder. That is not allowed here.")),
        cause(
            "^SyntaxError.*¶.*([“”‘’≤≥²×−√])",
            phrase("Cause",
                   "Code cannot have the sign %1 in it. Type it with the keyboard's plain signs.")),
        cause("^SyntaxError.*¶.*(=<|=>)(?<!\\) =>)",
              phrase("Cause", "%1 is the wrong way round. Write <= or >=.")),
        cause("^SyntaxError.*¶[^#\"'/]*[\\w)\\]]\\s+(e|en)\\s+[\\w(]",
              phrase(
                  "Cause",
                  "“%1” is no word of the language. Write “and” in Python, and && in JavaScript.")),
        cause(
            "^SyntaxError.*¶(?!\\s*for\\b)[^#\"'/]*[\\w)\\]]\\s+(ou|of)\\s+[\\w(]",
            phrase("Cause",
                   "“%1” is no word of the language. Write “or” in Python, and || in JavaScript.")),
        cause(
            "'((?i:falso|verdadeiro|verdade|waar|onwaar|sim|nao|não))' is not defined",
            phrase(
                "Cause",
                "%1 is no word of the language. Write True and False in Python, and true and false in JavaScript.")),
        cause(
            "(?|^SyntaxError.*¶\\s*(?:def|function)\\b.*[(,]\\s*(1\\d)\\b|^SyntaxError: cannot assign to literal.*¶.*\\b(1[12])\\b[^=]*=)",
            phrase("Cause",
                   "%1 is a number, and no name. Did you type the digit 1 for the letter l?")),
        cause(
            "^SyntaxError.*¶\\s*(?!if|elif|while|return|for)[^=(]*[\\w)\\]]\\s*[-+*/]\\s*[^=]+=\\s*\\w+\\s*;?\\s*$|cannot assign to (?:literal|function call).*¶(?!\\s*(?:if|elif|while|return))[^=]*=[^=]",
            phrase(
                "Cause",
                "This assignment is written backwards. The name comes first, then =, and then its value.")),
        cause("unterminated|unexpected end of (?:string|comment)|EOL while",
              phrase("Cause", "A text or a comment is opened but never closed. Check the quotes.")),
        cause("never closed|unmatched|does not match opening|unexpected EOF",
              phrase("Cause", "The brackets do not match. Each ( [ or { needs its own ) ] or }.")),
        cause(
            "(?:local variable|^ReferenceError:) '?(\\w+)'? (?:where|referenced before|is not initialized)",
            phrase("Cause", "%1 is used before it has a value.")),
    };
    static const Cause unknownName = cause(
        "'(\\w+)' is not defined",
        phrase("Cause",
               "The name %1 is unknown. Check its spelling, and that it gets a value first."));
    static const Cause otherSyntax = cause(
        "^SyntaxError",
        phrase(
            "Cause",
            "This line cannot be read. Look for a missing or an extra sign, here or just before."));
    static const QList<Cause> python =
        both +
        QList{
            cause(
                "^TabError",
                phrase(
                    "Cause",
                    "Some lines are indented with tabs and some with spaces. They look alike, but Python cannot mix them.")),
            cause(
                "expected an indented block",
                phrase(
                    "Cause",
                    "After a line that ends in a colon, the next line must be indented further.")),
            cause("unexpected indent",
                  phrase("Cause",
                         "This line is indented further than the one before it, for no reason.")),
            cause("^IndentationError",
                  phrase("Cause",
                         "The indentation of this line lines up with none of the lines above it.")),
            cause(
                "'return' outside function",
                phrase(
                    "Cause",
                    "This return is outside the function. Indent it, so that it belongs to the def.")),
            cause(
                "^SyntaxError.*¶\\s*else\\s+[^\\s:#]",
                phrase("Cause", "else takes no condition. Write elif, or only else and a colon.")),
            cause(
                "^SyntaxError: (?:invalid syntax|'el\\w+' block).*¶\\s*(else)\\s*:|^SyntaxError: invalid syntax¶\\s*(elif)\\b[^=]*(?:[=<>!]=[^=]*)*:\\s*(?:#.*)?$",
                phrase(
                    "Cause",
                    "An elif or else needs an if just before it, at the same indentation, with no other line at that indentation in between.")),
            cause("^SyntaxError.*¶.*(&&|\\|\\|)",
                  phrase("Cause", "Python has no %1. Write “and” or “or”.")),
            cause(
                "Maybe you meant '=='|^SyntaxError.*¶\\s*(?:if|elif|while|return)\\b.*[^=!<>]=[^=]",
                phrase("Cause", "A single = stores a value. To compare, write ==, <= or >=.")),
            cause(
                "expected ':'|^SyntaxError: invalid syntax¶\\s*(?:def|if|elif|else|for|while)\\b[^:]*$",
                phrase("Cause", "A colon (:) is missing at the end of this line.")),
            cause("name '(true|false|TRUE|FALSE)' is not",
                  phrase("Cause",
                         "Python does not know %1. Write True and False, with one capital.")),
            cause("name '(math|pyxel|random)' is not",
                  phrase("Cause", "Write “import %1” at the top first.")),
            cause("name '(sqrt|hypot|dist)' is not",
                  phrase("Cause", "Write “from math import %1” at the top first.")),
            cause(
                "No module named '([\\w.]+)'",
                phrase(
                    "Cause",
                    "The module %1 is not available here. It is not among the files of this code, or built into the lab.")),
            cause(
                "object is not callable",
                phrase(
                    "Cause",
                    "Round brackets follow something that is not a function. To pick an item, use [ and ].")),
            cause(
                "^IndexError",
                phrase(
                    "Cause",
                    "It asks for an item that is not there. Counting starts at 0, so four items are 0 to 3.")),
            cause("values to unpack",
                  phrase("Cause",
                         "There are not as many names before the = as there are values after it.")),
            cause("not subscriptable|not iterable|cannot unpack",
                  phrase("Cause", "A single value is used as if it were a list or a tuple.")),
            cause("not supported between|unsupported operand|can only concatenate",
                  phrase("Cause",
                         "Two different kinds of value meet here, such as a tuple and a number.")),
            cause("^ZeroDivisionError", phrase("Cause", "It divides by zero.")),
            cause("math domain error|nonnegative input",
                  phrase("Cause", "It takes the root of a negative number.")),
            cause("positional argument|(?:takes|expected) .* argument",
                  phrase("Cause", "A function is called with too many or too few arguments.")),
            cause("'(?:tuple|list|int|float)' object has no attribute '(\\w+)'",
                  phrase("Cause", "A tuple, a list or a number has nothing called %1.")),
            cause("(?:no attribute|^KeyError:) '(\\w+)'",
                  phrase("Cause", "There is no field called %1 here. Check its spelling.")),
            cause(
                "'(\\w+)' is not defined¶(?!def )\\S",
                phrase(
                    "Cause",
                    "The name %1 is unknown here. If this line belongs to the function, indent it. If not, check the spelling.")),
            unknownName,
            otherSyntax,
        };
    static const QList<Cause> script =
        both +
        QList{
            cause("^SyntaxError.*¶[^\"'/]*\\b(and|or|not|elif)\\b",
                  phrase("Cause", "JavaScript has no “%1”. Write &&, ||, ! or else if.")),
            cause("invalid assignment left",
                  phrase("Cause", "A single = stores a value. To compare, write ==, <= or >=.")),
            cause("expecting '[)}\\]]'|unexpected token in expression: '[)}\\]]?'",
                  phrase("Cause",
                         "The brackets do not match. Each ( [ or { needs its own ) ] or }.")),
            cause("'(True|False)' is not defined",
                  phrase("Cause",
                         "JavaScript does not know %1. Write true and false in small letters.")),
            cause("'(\\w+)' is read-only",
                  phrase("Cause", "%1 is a const, so it cannot change. Use let.")),
            cause(
                "invalid redefinition",
                phrase("Cause", "The same name is declared twice. Write let only the first time.")),
            cause("cannot read property '(\\w+)'",
                  phrase("Cause", "It asks for %1 of something that does not exist.")),
            cause(
                "not a function",
                phrase(
                    "Cause",
                    "Round brackets follow something that is not a function. Check its spelling and its capitals.")),
            unknownName,
            otherSyntax,
        };
    return dialect == Dialect::Python ? python : script;
}

} // namespace

Text causeOf(const RunError& error, const QString& line, Dialect dialect)
{
    switch (error.kind) {
    case RunError::Kind::NeverEnds:
        return phrase("Cause", "It never ends. Look for a loop whose condition stays true.");
    case RunError::Kind::TooDeep:
        return phrase("Cause", "The function keeps calling itself, without end.");
    case RunError::Kind::OutOfMemory:
        return phrase(
            "Cause", "It uses more and more memory. Look for a list or a text that keeps growing.");
    case RunError::Kind::TooMuchOutput:
        return phrase("Cause", "It keeps on printing. Look for a loop that never ends.");
    case RunError::Kind::AsksForInput:
        return phrase(
            "Cause",
            "It waits for someone to type. A collision test gets its numbers as arguments.");
    case RunError::Kind::Exits:
        return phrase("Cause", "It ends the whole program instead of giving an answer.");
    case RunError::Kind::LabLacks:
        return phrase(
                   "Cause",
                   "The lab does not have %1 yet. That is a gap in the lab, and no fault in the code.")
            .with(oneLine(error.message, 60));
    case RunError::Kind::EngineFailed:
        return phrase("Check", "The program that runs the code did not start or did not answer.");
    case RunError::Kind::Exception:
    case RunError::Kind::Syntax:
        break;
    }
    const QString subject = error.message + u'¶' + line.left(300);
    for (const auto& [pattern, words] : causesIn(dialect)) {
        if (const auto match = pattern.match(subject); match.hasMatch()) {
            return words.with(oneLine(match.captured(1), 40));
        }
    }
    return phrase("Cause", "It stops with an error.");
}

} // namespace hitbox
