#pragma once

#include "core/checking/tutor/advice.h"
#include "core/checking/tutor/truth_table.h"
#include "core/mistakes/mistake.h"

namespace hitbox::lifting {

/// Matches each comparison by what it does. It has no items for a test that the lab cannot work
/// out.
Checklist checklistOf(const TruthTable& table);

/// A comparison with its sign the wrong way round still matches its question, as the opposite of
/// it. This makes "almost" of each item whose comparison the repair has to rewrite.
Checklist markedBy(const Repair& repair, Checklist list);

/// Many kinds of code give the same answers. This is the mistake that those answers suggest, as far
/// as the comparisons in the code bear it out.
std::optional<Mistake> borneOut(Mistake mistake, const Checklist& list);

} // namespace hitbox::lifting
