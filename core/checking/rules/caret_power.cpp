// ^ is no power in either language, so the distance is nonsense.
//
//     if (sqrt(dx ^ 2 + dy ^ 2) < r1 + r2)

#include "core/checking/rules/rules.h"

#include "core/mistakes/mistake.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {

std::optional<Diagnostic> caretPower(const GameFacts& facts)
{
    static const QRegularExpression squares(uR"(^[^#/]*[\w)] *\^ *2\b.*\+.*\^ *2\b)"_s);
    constexpr int linesBefore = 4;
    for (int number = 0; number < facts.sites().count(); ++number) {
        const Site& site = facts.sites()[number];
        for (int line = site.lastLine;
             site.isOrdering() && facts.play.hasRun(number) && facts.isInQuestion(site) &&
             line >= std::max(1, site.place.line - linesBefore);
             --line) {
            if (facts.project.textOf({site.place.file, line}).contains(squares)) {
                return Diagnostic{Severity::Fault, phrase("Rule", "Hits come in the wrong places"),
                                  entryOf(Mistake::CaretPower).hint,
                                  SourceLine{site.place.file, line}};
            }
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
