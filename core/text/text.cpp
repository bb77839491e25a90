#include "core/text/text.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString spell(Decimal value, Notation notation)
{
    const bool prose = notation == Notation::Prose;
    QString text = QString::number(std::abs(value.digits)).rightJustified(value.places + 1, u'0');
    if (value.places > 0) {
        text.insert(text.size() - value.places, prose ? QLocale().decimalPoint() : u"."_s);
    }
    if (value.digits < 0) {
        text.prepend(prose ? u'−' : u'-');
    }
    return text;
}

QString spell(Coord value, Notation notation)
{
    return spell(Decimal{value}, notation);
}

QString spell(const QString& value, Notation /*notation*/)
{
    return value;
}

QString spell(const Text& value, Notation notation)
{
    return value.toString(notation);
}

} // namespace

Text::Text(const char* context, const char* pattern) : m_context(context), m_pattern(pattern) {}

QStringList Text::inEveryLanguage() const
{
    return translationsOf(m_context, m_pattern);
}

QString Text::toString(Notation notation) const
{
    QString pattern = m_context ? QCoreApplication::translate(m_context, m_pattern)
                                : QString::fromUtf8(m_pattern);
    if (m_arguments.empty()) {
        return pattern;
    }
    QString text;
    text.reserve(2 * pattern.size());
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const bool marker = pattern.at(i) == u'%' && i + 1 < pattern.size();
        const int number = marker ? pattern.at(i + 1).digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            text += std::visit([notation](const auto& value) { return spell(value, notation); },
                               m_arguments[static_cast<std::size_t>(number - 1)].value);
            ++i;
        } else {
            text += pattern.at(i);
        }
    }
    return text;
}

Text equalTo(Decimal value)
{
    return symbols(value.exact ? "= %1" : "≈ %1", value);
}

Text about(Decimal value)
{
    return symbols(value.exact ? "%1" : "≈\u00a0%1", value);
}

Text bracketed(Decimal value)
{
    return symbols(value.digits < 0 ? "(%1)" : "%1", value);
}

Text coordinates(Decimal x, Decimal y)
{
    //: A point with decimals. Use a semicolon in a language that has a decimal comma.
    return x.places + y.places == 0 ? symbols("(%1, %2)", x, y)
                                    : phrase("Number", "(%1, %2)").with(x, y);
}

QString oneLine(const QString& text, qsizetype limit)
{
    QString line;
    for (const char32_t character : text.toUcs4()) {
        // Format characters include those that reverse the direction of whatever follows.
        const bool visible =
            QChar::isPrint(character) && QChar::category(character) != QChar::Other_Format;
        line += visible ? QString::fromUcs4(&character, 1) : u" "_s;
    }
    line = line.simplified();
    if (line.size() <= limit) {
        return line;
    }
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, line);
    characters.setPosition(limit);
    return line.left(characters.toPreviousBoundary()) + u'…';
}

} // namespace hitbox
