// A test calculates with something that is not there, so its answer is always no.
//
//     dist(player.xpos, player.ypos, x, y) < r        // the player has x and y
//
// A variable that gets its value later, such as a bullet's before the first shot, looks the same.
// So the lab accuses only while no variable is undefined.

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> notANumber(const GameFacts& facts)
{
    const Frame frame = facts.game.playTests({{.trace = true, .blind = true}}).frames.value(0);
    const QString source = facts.project.joined();
    const bool mayComeLater =
        std::ranges::any_of(facts.game.variables(), [&](const Variable& each) {
            return each.text == u"undefined" && !each.path.contains(u'.') &&
                   source.contains(each.path);
        });
    for (int decision = 0; decision < facts.sites().count(); ++decision) {
        const Site& site = facts.sites()[decision];
        const bool isTest = facts.pointedAt ? site.kind == Site::Kind::Decision
                                            : facts.sites().looksLikeTest(decision);
        for (const int part :
             isTest&& facts.isInQuestion(site) ? facts.sites().partsOf(decision) : QList<int>()) {
            const auto count = std::ranges::count(frame.trace, part, &Record::site);
            const bool isOrdering =
                facts.sites()[part].isOrdering() || facts.sites()[part].kind == Site::Kind::Call;
            if (isOrdering && count > 0 &&
                std::ranges::count_if(frame.trace, [part](const Record& record) {
                    return record.site == part && record.hasNan();
                }) == count) {
                return Diagnostic{
                    mayComeLater ? Severity::Doubt : Severity::Fault,
                    phrase("Rule", "This test can never say yes"),
                    phrase(
                        "Rule",
                        "A value in it is undefined or not a number. Check the spelling of each name that goes into: %1")
                        .with(oneLine(facts.sites()[part].text.simplified(), 80)),
                    facts.sites()[part].place};
            }
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
