#include "core/text/whole_number.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {

Result<Coord> readWholeNumber(const QString& typed, Range range)
{
    const QString text = typed.trimmed().replace(u'−', u'-');
    const QString quoted = oneLine(typed, 16);
    if (text.isEmpty()) {
        return phrase("Number", "Type a whole number from %1 to %2.").with(range.least, range.most);
    }

    static const QRegularExpression grouped(uR"(^[+-]?[1-9][0-9]{0,2}([.,\s][0-9]{3})+$)"_s);
    if (grouped.match(text).hasMatch()) {
        return phrase("Number",
                      "“%1” is unclear. Type a whole number with no points, commas or spaces.")
            .with(quoted);
    }

    static const QRegularExpression number(uR"(^([+-]?[0-9]*)(?:[.,]([0-9]*))?$)"_s);
    const QRegularExpressionMatch match = number.match(text);
    const QString whole = match.captured(1);
    const QString fraction = match.captured(2);
    if (fraction.count(u'0') != fraction.size()) {
        return phrase("Number", "“%1” is not a whole number. The lab works without decimals.")
            .with(quoted);
    }
    if (whole.isEmpty() || !whole.back().isDigit()) {
        return phrase("Number", "“%1” is not a number. Type digits only, such as 40.").with(quoted);
    }

    bool fits = false;
    const Coord value = whole.toLongLong(&fits);
    if (!fits || range.clamp(value) != value) {
        return phrase("Number", "%1 is out of range. Type a whole number from %2 to %3.")
            .with(quoted, range.least, range.most);
    }
    return value;
}

Result<Decimal> readDecimal(const QString& typed)
{
    static const QRegularExpression number(
        uR"(^\s*[≈=]?\s*([+−-]?)(?=[.,]?[0-9])([0-9]{0,4})(?:[.,]([0-9]{0,4})[0-9]*)?\s*$)"_s);
    const QRegularExpressionMatch match = number.match(typed);
    if (!match.hasMatch()) {
        return phrase("Number", "Type a number below 10000, such as 12 or %1.").with(half(15));
    }
    const Coord digits = (match.captured(2) + match.captured(3)).toLongLong();
    const bool negative = match.hasCaptured(1) && match.captured(1).remove(u'+').size() == 1;
    return Decimal{negative ? -digits : digits, static_cast<int>(match.capturedLength(3))};
}

Result<Coord> readMiddle(const QString& typed, Coord size, Range range)
{
    const Range middles{range.least + (size + 1) / 2, range.most + size / 2};
    if (size % 2 == 0) {
        const auto middle = readWholeNumber(typed, middles);
        return middle ? Result(*middle - size / 2) : middle;
    }
    static const QRegularExpression andAHalf(uR"(^\s*(([-−]?)[0-9]+)[.,]5\s*$)"_s);
    const QRegularExpressionMatch match = andAHalf.match(typed);
    if (!match.hasMatch()) {
        return phrase("Number", "The size is odd, so the centre must end in a half, such as %1.")
            .with(half(81));
    }
    const auto whole = readWholeNumber(match.captured(1), {middles.least, middles.most});
    return whole ? Result(*whole - (match.captured(2).isEmpty() ? 0 : 1) - size / 2) : whole;
}

} // namespace hitbox
