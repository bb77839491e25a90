#pragma once

#include "core/geometry/decimal.h"

#include <QString>

#include <variant>
#include <vector>

namespace hitbox {

enum class Notation : std::uint8_t {
    Prose, ///< The language's decimal sign and a true minus.
    Code,  ///< A decimal point and a hyphen, in every language.
};

/// Words that are not in any language yet: an untranslated pattern and typed arguments.
///
/// Arguments fill %1 to %9 in one pass, so a "%2" in a user's own text stays as it is.
class Text {
public:
    Text() = default;
    /// With no `context` the pattern is the same in every language.
    Text(const char* context, const char* pattern);

    /// A copy with its arguments: whole numbers, Decimals, users' QStrings and other Texts.
    template <typename... Values>
    Text with(const Values&... values) const;

    bool isEmpty() const { return m_pattern == nullptr; }
    /// In the language that is installed now.
    QString toString(Notation notation = Notation::Prose) const;
    /// For recognising it in what people type. Arguments are not filled in.
    QStringList inEveryLanguage() const;

private:
    struct Argument;

    const char* m_context = nullptr;
    const char* m_pattern = nullptr;
    std::vector<Argument> m_arguments;
};

struct Text::Argument {
    std::variant<Coord, Decimal, QString, Text> value;
};

template <typename... Values>
Text Text::with(const Values&... values) const
{
    Text filled(m_context, m_pattern);
    filled.m_arguments.reserve(sizeof...(values));
    (filled.m_arguments.push_back(Argument{values}), ...);
    return filled;
}

/// A text to translate. lupdate collects these calls, so both arguments must be literals.
inline Text phrase(const char* context, const char* source)
{
    return {context, source};
}

/// Signs and numbers that need no translation, such as "%1 + %2".
template <typename... Values>
Text symbols(const char* pattern, const Values&... values)
{
    return Text(nullptr, pattern).with(values...);
}

/// One number, or a user's own text, on its own.
template <typename Value>
Text verbatim(const Value& value)
{
    return symbols("%1", value);
}

/// "= 5" or "≈ 5.10".
Text equalTo(Decimal value);
/// "5" or "≈ 5.10".
Text about(Decimal value);
/// "5" or "(−5)": safe after a minus sign and under a square.
Text bracketed(Decimal value);

/// "(3, 4)", or "(3,5; 4)" where a decimal comma would make that unclear.
Text coordinates(Decimal x, Decimal y);

/// Users' text as one line of at most `limit` characters, with nothing invisible in it.
QString oneLine(const QString& text, qsizetype limit);

} // namespace hitbox
