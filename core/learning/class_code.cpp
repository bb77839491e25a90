#include "core/learning/class_code.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// No vowels, so that it spells no words, and no 0 or 1. Its size is prime, for the check.
constexpr QLatin1StringView alphabet("23456789BCDFGHJKLMNPQRSTVWXYZ");
constexpr Coord radix = 29;
constexpr int codeLength = 6;

/// A code also names the edition of its questions: the first, or today's with one of these rules.
/// Other questions from the same dice would need a longer code, with these still made for the old.
constexpr std::array<std::optional<TouchRule>, 3> classRules{std::nullopt, TouchRule::Counts,
                                                             TouchRule::DoesNotCount};
constexpr Coord editions = 1 + classRules.size();
constexpr Coord coverages = allCoverages.size();

static_assert(codedSeeds * mostCodedQuestions * coverages * editions <=
              radix * radix * radix * radix * radix);

/// A course that has more than a rule adds three characters: two for it, and a second check.
constexpr int longCodeLength = 9;
constexpr std::array<Coord, 4> courseChoices{4, 2, 4, 5}; // Library, form, radius and sizes.

/// Over the digits before this place.
Coord checkDigit(const QList<Coord>& digits, int end)
{
    Coord sum = 1; // So that six times the same character is no code.
    for (int place = 0; place < end; ++place) {
        sum += (place + 2) * digits[place];
    }
    return sum % radix;
}

Coord numberOf(const Course& course)
{
    auto number = static_cast<Coord>(course.sizes);
    number = number * courseChoices[2] + static_cast<Coord>(course.radius);
    number = number * courseChoices[1] + static_cast<Coord>(course.form);
    return number * courseChoices[0] + static_cast<Coord>(course.library);
}

std::optional<Course> courseNumbered(Coord number, std::optional<TouchRule> rule)
{
    std::array<Coord, courseChoices.size()> values{};
    for (std::size_t choice = 0; choice < values.size(); ++choice) {
        values.at(choice) = number % courseChoices.at(choice);
        number /= courseChoices.at(choice);
    }
    if (number > 0) {
        return std::nullopt;
    }
    return Course{rule, static_cast<Course::Library>(values[0]),
                  static_cast<Course::Form>(values[1]), static_cast<Course::RadiusName>(values[2]),
                  static_cast<Course::SizeNames>(values[3])};
}

} // namespace

QString classCode(const QuestionSet& set)
{
    if (set.seed < 0 || set.seed >= codedSeeds || set.count < 1 || set.count > mostCodedQuestions) {
        return {};
    }
    const Coord edition =
        set.firstEdition
            ? 0
            : 1 + (std::ranges::find(classRules, set.course.rule) - classRules.begin());
    Coord value = set.seed * mostCodedQuestions + set.count - 1;
    value = (value * coverages + static_cast<Coord>(set.coverage)) * editions + edition;
    QList<Coord> digits;
    for (; digits.size() < codeLength - 1; value /= radix) {
        digits.append(value % radix);
    }
    digits.append(checkDigit(digits, codeLength - 1));
    if (const Coord course = numberOf(set.course); course > 0 && !set.firstEdition) {
        digits << course % radix << course / radix;
        digits.append(checkDigit(digits, longCodeLength - 1));
    }
    QString code;
    for (qsizetype place = 0; place < digits.size(); ++place) {
        code += place > 0 && place % 3 == 0 ? u"-"_s : QString();
        code += alphabet[digits[place]];
    }
    return code;
}

Result<QuestionSet> readClassCode(const QString& typed)
{
    QList<Coord> digits;
    for (const QChar character : typed.toUpper()) {
        if (character.isLetterOrNumber()) {
            digits.append(alphabet.indexOf(character));
        }
    }
    const bool isLong = digits.size() == longCodeLength;
    if (digits.size() != codeLength && !isLong) {
        return phrase("Practice", "A class code has six or nine letters and digits.");
    }
    Coord value = 0;
    for (int place = codeLength - 2; place >= 0; --place) {
        value = value * radix + digits[place];
    }
    const Coord rest = value / editions / coverages;
    const Coord edition = std::abs(value % editions);
    const Coord number = isLong ? digits[codeLength] + radix * digits[codeLength + 1] : 0;
    const auto course =
        courseNumbered(std::abs(number), edition == 0 ? std::nullopt : classRules.at(edition - 1));
    const bool isChecked = digits[codeLength - 1] == checkDigit(digits, codeLength - 1) &&
                           (!isLong || digits.last() == checkDigit(digits, longCodeLength - 1));
    if (digits.contains(-1) || !isChecked || rest / mostCodedQuestions >= codedSeeds || !course ||
        (isLong && (edition == 0 || number == 0))) {
        return phrase("Practice", "“%1” is not a class code. Check each character.")
            .with(oneLine(typed, 14));
    }
    return QuestionSet{rest / mostCodedQuestions, static_cast<int>(rest % mostCodedQuestions) + 1,
                       static_cast<Coverage>(value / editions % coverages), edition == 0, *course};
}

} // namespace hitbox
