#pragma once

#include "core/checking/sandbox/interpreter.h"
#include "core/checking/source/tree.h"

namespace hitbox {

/// The source's syntax tree. It is empty if the source does not parse, or if this computer has no
/// acorn for JavaScript.
Node syntaxTree(Interpreter& interpreter, const QString& source, Dialect dialect);

/// The tree as the driver sends it, by drivers/protocol.md, or null.
QJsonValue loweredTree(Interpreter& interpreter, const QString& source, Dialect dialect);

} // namespace hitbox
