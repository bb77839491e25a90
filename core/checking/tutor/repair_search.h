#pragma once

#include "core/checking/tutor/advice.h"
#include "core/checking/tutor/truth_table.h"

namespace hitbox::lifting {

/// Has the last word on whether a source is right.
using Confirmer = std::function<bool(const QString& source)>;

/// The smallest of up to three changes that is confirmed, if one is found in time.
std::optional<Repair> smallRepairOf(const TruthTable& table, const Confirmer& confirms);

/// The function with its signature, the names that it starts by giving, and a right test in place
/// of the rest.
std::optional<Repair> freshStartOf(const TruthTable& table, const Confirmer& confirms);

} // namespace hitbox::lifting
