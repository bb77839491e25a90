#pragma once

#include "core/checking/rules/rule.h"

// Each is described at the top of its own file.

namespace hitbox::games {

std::optional<Diagnostic> caretPower(const GameFacts& facts);
std::optional<Diagnostic> crossedAxes(const PairFacts& facts);
std::optional<Diagnostic> neverHits(const PairFacts& facts);
std::optional<Diagnostic> hitsFarApart(const PairFacts& facts);
std::optional<Diagnostic> actsWhenApart(const PairFacts& facts);
std::optional<Diagnostic> errorAtHit(const PairFacts& facts);
std::optional<Diagnostic> answerLost(const PairFacts& facts);
std::optional<Diagnostic> notForEvery(const PairFacts& facts);
std::optional<Diagnostic> wrongOneRemoved(const PairFacts& facts);
std::optional<Diagnostic> twiceTheSize(const PairFacts& facts);
std::optional<Diagnostic> oneSideOff(const PairFacts& facts);
std::optional<Diagnostic> sticks(const PairFacts& facts);
std::optional<Diagnostic> againstTheKey(const PairFacts& facts);
std::optional<Diagnostic> trembles(const PairFacts& facts);
std::optional<Diagnostic> twoAtOnce(const PairFacts& facts);
std::optional<Diagnostic> neverTrue(const PairFacts& facts);
std::optional<Diagnostic> sameTestTwice(const PairFacts& facts);
std::optional<Diagnostic> everyFrame(const PairFacts& facts);
std::optional<Diagnostic> otherShape(const PairFacts& facts);
std::optional<Diagnostic> waitsForMore(const PairFacts& facts);
std::optional<Diagnostic> againstItself(const GameFacts& facts);
std::optional<Diagnostic> neverCalled(const GameFacts& facts);
std::optional<Diagnostic> notANumber(const GameFacts& facts);
std::optional<Diagnostic> hitboxStaysBehind(const GameFacts& facts);
std::optional<Diagnostic> untestedTwin(const GameFacts& facts);

} // namespace hitbox::games
