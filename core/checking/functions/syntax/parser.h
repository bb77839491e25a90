#pragma once

#include "core/checking/functions/syntax/tree.h"
#include "core/engine/engine.h"

namespace hitbox {

/// What the engine has against the source, before any of it runs.
std::optional<RunError> syntaxErrorIn(Engine& engine, const QString& source);

/// It is empty if the source does not parse.
Node syntaxTree(Engine& engine, const QString& source);

/// The tree as the driver sends it, by core/engine/README.md, or null.
QJsonValue loweredTree(Engine& engine, const QString& source);

} // namespace hitbox
