#pragma once

#include "core/checking/tutor/truth_table.h"
#include "core/projects/edit.h"

// Small changes to a test, each made in the source and in the tree alike, so that it can be tried
// without parsing it again.

namespace hitbox::lifting {

struct TreeEdit {
    QList<Edit> edits;
    Node tree; ///< Empty where only a parser can tell what the edits come to.
};

/// Calls `use` with each until it returns false.
using TreeEditUser = std::function<bool(const TreeEdit&)>;

/// Each has this many of: the two answers swapped, one answer turned round, a "not" or a branch
/// dropped.
void forEachFlowEdit(const TruthTable& table, int changeCount, const TreeEditUser& use);

/// One name, index or operator changed, or a square, a half or a radius put in or taken out.
void forEachTokenEdit(const TruthTable& table, const TreeEditUser& use);

/// The operator of a binary node.
Edit operatorEdit(const SourceOutline& outline, const Node& node, const QString& sign);

} // namespace hitbox::lifting
