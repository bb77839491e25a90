#pragma once

#include <QWidget>

namespace hitbox {

class Game;
class Preferences;

/// The code that reacts to a hit. It marks the lines in which the bug and the cure differ, and the
/// line that has just been carried out.
QWidget* newReactionPane(Game& game, Preferences& preferences);

} // namespace hitbox
