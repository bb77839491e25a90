#include "core/checking/functions/syntax/pasted.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct Leftover {
    QString pattern;
    QString replacement;
    Text cause;
};

/// Empty unless every line that holds anything starts with a number.
QString lineNumberPattern(const QString& source)
{
    static const QRegularExpression numbered(uR"(^\s*(\d+\b|```|$))"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    const QStringList lines = source.trimmed().split(u'\n');
    const bool all = lines.size() > 1 && lines.filter(numbered).size() == lines.size();
    return all ? uR"(^[ \t]*\d+[.:]?[ \t\x{a0}]?)"_s : QString();
}

QList<Leftover> leftoversFor(const QString& source, Dialect dialect)
{
    // JavaScript takes any kind of space as a space.
    const QString oddSpaces =
        dialect == Dialect::Python ? uR"([\x{a0}\x{2002}-\x{200a}\x{202f}])"_s : QString();
    return {
        {uR"(^[ \t]*```\w*[ \t]*$)"_s,
         {},
         phrase("Check", "The ``` marks were copied along with the code. They are no part of it.")},
        {lineNumberPattern(source),
         {},
         phrase("Check",
                "The line numbers were copied along with the code. They are no part of it.")},
        {oddSpaces, u" "_s,
         phrase(
             "Check",
             "This line has no-break spaces, which come from copying. They look like spaces, but Python does not take them.")},
        {uR"([\x{200b}-\x{200d}\x{2060}\x{feff}])"_s,
         {},
         phrase("Check", "This line has an invisible character, which comes from copying.")},
        {uR"([\x{2010}-\x{2015}\x{2212}])"_s, u"-"_s,
         phrase("Check", "This line has a dash (–) in place of a minus sign (-).")},
    };
}

} // namespace

std::optional<PasteDamage> pasteDamageIn(const QString& source, Dialect dialect)
{
    // Strings and comments are matched first, and then passed over.
    const QString passedOver = uR"((?:"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*'|%1)(*SKIP)(*FAIL)|)"_s.arg(
        dialect == Dialect::Python ? u"#.*"_s : uR"(//.*|/\*[\s\S]*?\*/)"_s);
    PasteDamage damage{.repaired = source};
    for (const Leftover& leftover : leftoversFor(source, dialect)) {
        const bool isAtLineStart = leftover.pattern.startsWith(u'^');
        const QRegularExpression expression(isAtLineStart ? leftover.pattern
                                                          : passedOver + leftover.pattern,
                                            QRegularExpression::MultilineOption);
        const qsizetype at = leftover.pattern.isEmpty() ? -1 : damage.repaired.indexOf(expression);
        if (at < 0) {
            continue;
        }
        if (damage.cause.isEmpty()) {
            damage.cause = leftover.cause;
            damage.line = static_cast<int>(damage.repaired.first(at).count(u'\n')) + 1;
        }
        damage.repaired.replace(expression, leftover.replacement);
    }
    return damage.cause.isEmpty() ? std::nullopt : std::optional(damage);
}

} // namespace hitbox
