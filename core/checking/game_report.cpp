#include "core/checking/game_report.h"

using namespace Qt::StringLiterals;

namespace hitbox {

QString GamePair::key() const
{
    QStringList ordered = things;
    ordered.sort();
    return ordered.join(u'|');
}

bool GameReport::isProvenRight() const
{
    const auto isRemark = [](const GameFinding& finding) {
        return finding.weight == GameFinding::Weight::Remark;
    };
    return !pairs.isEmpty() && unreached.isEmpty() && !error &&
           std::ranges::all_of(findings, isRemark);
}

std::optional<bool> GameReport::forAllPairs(std::optional<bool> GamePair::* fact) const
{
    if (std::ranges::count(pairs, std::optional(false), fact) > 0) {
        return false;
    }
    const bool isSeen =
        !pairs.isEmpty() && std::ranges::count(pairs, std::optional(true), fact) == pairs.size();
    return isSeen ? std::optional(true) : std::nullopt;
}

const GameFinding* GameReport::fault() const
{
    return !findings.isEmpty() && findings.first().weight == GameFinding::Weight::Fault
               ? &findings.first()
               : nullptr;
}

Text GameReport::summary() const
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    for (const GamePair& pair : pairs) {
        names.append(pair.things.join(u" – "_s));
    }
    Text words = phrase("Game", "The lab tried these pairs in many places: %1.")
                     .with(oneLine(names.join(u", "_s), 300));
    if (pairs.isEmpty()) {
        words =
            hasDrawn
                ? phrase(
                      "Game",
                      "The lab played the game, but saw no test that relates two things on the screen.")
                : phrase("Game", "The game drew nothing in the lab.");
    }
    if (!unreached.isEmpty()) {
        QStringList lines;
        for (const SourceLine& line : unreached.mid(0, mostNamed)) {
            lines.append((line.file.isEmpty() ? QString() : oneLine(line.file, 40) + u':') +
                         QString::number(line.line));
        }
        words = symbols(
            "%1 %2", words,
            phrase("Game", "It could not try what looks like a test in: %1.")
                .with(lines.join(u", "_s) + (unreached.size() > mostNamed ? u", …"_s : QString())));
    }
    if (error && !isLearnersError) {
        const Text stop =
            error->kind == RunError::Kind::LabLacks
                ? phrase("Game", "It stopped at %1, which the lab does not have yet.")
                : phrase("Game", "It met an error that may come of the lab itself: %1");
        words = symbols("%1 %2", words, stop.with(oneLine(error->message, 120)));
    }
    if (!missing.isEmpty()) {
        words = symbols("%1 %2", words,
                        phrase("Game", "Missing pictures: %1.")
                            .with(missing.mid(0, mostNamed).join(u", "_s) +
                                  (missing.size() > mostNamed ? u", …"_s : QString())));
    }
    return gaps.isEmpty() ? words
                          : symbols("%1 %2", words,
                                    phrase("Game", "The lab leaves out: %1.")
                                        .with(gaps.mid(0, mostNamed).join(u", "_s)));
}

} // namespace hitbox
