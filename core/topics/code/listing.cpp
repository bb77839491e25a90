#include "core/topics/code/listing.h"

#include <QRegularExpression>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

constexpr int listingIndent = 4;

using Rewrites = QList<std::pair<QRegularExpression, QString>>;

Rewrites rewritesOf(std::initializer_list<std::pair<QStringView, QString>> rules)
{
    Rewrites rewrites;
    for (const auto& [pattern, replacement] : rules) {
        rewrites.append({QRegularExpression(pattern.toString()), replacement});
    }
    return rewrites;
}

const Rewrites& rewritesFor(Dialect dialect)
{
    static const Rewrites javaScript = rewritesOf({
        {uR"(^class (.*):$)", uR"(class \1 {)"_s},
        {uR"(^def __init__\(self(?:, )?(.*)\):$)", uR"(constructor(\1) {)"_s},
        {uR"(^def (\S+)\(self(?:, )?(.*)\):$)", uR"(\1(\2) {)"_s},
        {uR"(^def (.*):$)", uR"(function \1 {)"_s},
        {uR"(^for (\S+) in range\((.*), (.*)\):$)", uR"(for (let \1 = \2; \1 < \3; \1++) {)"_s},
        {uR"(^for (\S+) in (.*):$)", uR"(for (let \1 of \2) {)"_s},
        {uR"(^(if|while) (.*):$)", uR"(\1 (\2) {)"_s},
        {uR"(^(?!#|\$tests$)(.*[^{;])$)", uR"(\1;)"_s}, // $tests stands for whole functions.
        {uR"(\bself\.)", u"this."_s},
        {uR"(^#)", u"//"_s},
        {uR"(\blen\(([^()]*)\))", uR"(\1.length)"_s},
        {uR"(\.append\()", u".push("_s},
        {uR"(\bisinstance\((\w+), ([^()]*)\))", uR"(\1 instanceof \2)"_s},
        {u" and ", u" && "_s},
        {u" or ", u" || "_s},
        {uR"(\bnot )", u"!"_s},
        {uR"(\bTrue\b)", u"true"_s},
        {uR"(\bFalse\b)", u"false"_s},
        {uR"(\bNone\b)", u"null"_s},
    });
    static const Rewrites python = rewritesOf({{u"^let ", {}}, {uR"(\bnew )", {}}});
    static const Rewrites pseudocode = rewritesOf({
        {u"^let ", {}},
        {uR"(^def (.*):$)", uR"($function \1)"_s},
        {uR"(^for (\S+) in (.*):$)", uR"($forEach \1 $in \2:)"_s},
        {uR"((?<![$\w])(if|return|and|or|not|True|False)\b)", uR"($\1)"_s},
        {u"^#", u"//"_s},
        {u" = ", u" ← "_s},
        {uR"(\*)", u"×"_s},
    });
    if (dialect == Dialect::JavaScript) {
        return javaScript;
    }
    return dialect == Dialect::Python ? python : pseudocode;
}

/// JavaScript's closing braces, for the blocks that end before a line at `depth`.
void closeBlocks(QList<ListingLine>& lines, int& open, int depth)
{
    qsizetype at = lines.size();
    while (at > 0 && lines[at - 1].source.isEmpty()) {
        --at;
    }
    while (open > depth) {
        lines.insert(at++, {u"}"_s, --open});
    }
    open = depth;
}

} // namespace

QList<ListingLine> Listing::lines(Dialect dialect) const
{
    static const QRegularExpression parts(uR"(^(?:\?(\w+) )?( *)(.*?)(?: +@(\w+))?$)"_s);
    const bool braces = dialect == Dialect::JavaScript;
    QHash<QString, QString> words = listingWords();
    if (!values.isEmpty()) {
        words.insert(values);
    }

    QList<ListingLine> result;
    int open = 0;
    for (const QString& written : text.trimmed().split(u'\n')) {
        const auto match = parts.match(written);
        const QString flag = match.captured(1);
        if (!flag.isEmpty() && !flags.contains(flag) && flag != (braces ? u"js"_s : u"py"_s)) {
            continue;
        }
        ListingLine line{match.captured(3),
                         static_cast<int>(match.capturedLength(2)) / listingIndent,
                         match.captured(4)};
        for (const auto& [pattern, replacement] : rewritesFor(dialect)) {
            line.source.replace(pattern, replacement);
        }
        if (braces && !line.source.isEmpty()) {
            closeBlocks(result, open, line.depth);
        }
        line.source = withWordsFilledIn(line.source, words);
        // Lines that are left out must not leave their blank lines behind.
        if (!line.source.isEmpty() || (!result.isEmpty() && !result.last().source.isEmpty())) {
            result.append(line);
        }
    }
    closeBlocks(result, open, 0);
    return result;
}

QString Listing::source(Dialect dialect) const
{
    const QString indent(dialect == Dialect::JavaScript ? 2 : listingIndent, u' ');
    QString all;
    for (const ListingLine& line : lines(dialect)) {
        // Python has two blank lines before what stands at the margin.
        if (dialect == Dialect::Python && line.depth == 0 && all.endsWith(u"\n\n")) {
            all += u'\n';
        }
        all += indent.repeated(line.depth) + line.source + u'\n';
    }
    return all;
}

QString withWordsFilledIn(const QString& line, const QHash<QString, QString>& words)
{
    static const QRegularExpression word(uR"(\$([A-Za-z0-9]+))"_s);
    QString filled;
    qsizetype done = 0;
    for (const auto& match : word.globalMatch(line)) {
        filled += line.sliced(done, match.capturedStart() - done) + words.value(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + line.sliced(done);
}

} // namespace hitbox
