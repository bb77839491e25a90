#pragma once

#include "core/projects/project.h"

namespace hitbox {

/// What a game is written with.
enum class Library : std::uint8_t { P5, Canvas, Pyxel, Pygame, PygameZero };

/// Nothing for a function or a fragment, which opens no window or draws nothing.
std::optional<Library> libraryOf(const Project& project);

/// As in JSON.
QString keywordOf(Library library);
QString titleOf(Library library);

/// By the address in its page, or else by what only p5.js 2 has.
bool usesSecondP5(const Project& project);
bool usesCollide2d(const Project& project);

} // namespace hitbox
