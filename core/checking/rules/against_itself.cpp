// A library's test is given the same shape twice, so it says yes in every frame.
//
//     if ship.colliderect(ship):

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> againstItself(const GameFacts& facts)
{
    const Frame frame = facts.game.playTests({{.trace = true, .blind = true}}).frames.value(0);
    const auto isTwice = [](const Record& record) {
        return record.answer && record.shapes[0].kind == TestedShape::Kind::Rectangle &&
               record.shapes[0].box == record.shapes[1].box;
    };
    const auto staysSo = [&](int site) {
        return std::ranges::all_of(facts.game.things(), [&](const Thing& thing) {
            const qsizetype index = facts.game.thingCalled(thing.name);
            const Step step = facts.game.placing({{index, {3, 3}}}, {.trace = true, .blind = true});
            return std::ranges::all_of(
                facts.game.playTests({step}).frames.value(0).trace,
                [&](const Record& record) { return record.site != site || isTwice(record); });
        });
    };
    for (qsizetype index = 0; index + 1 < frame.trace.size(); ++index) {
        const Record& record = frame.trace[index];
        const Site& site = facts.sites()[record.site];
        // `and a is not b` may follow, in a loop over a list of one.
        const bool isActedOn = frame.trace[index + 1].answer &&
                               facts.sites()[frame.trace[index + 1].site].contains(site);
        if (record.turn == 0 && isTwice(record) && isActedOn && facts.isInQuestion(site) &&
            staysSo(record.site)) {
            return Diagnostic{
                Severity::Question, phrase("Rule", "This test says yes wherever things are"),
                phrase(
                    "Rule",
                    "It is given the same rectangle twice. Is one of the two meant to be another thing’s?"),
                site.place};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
