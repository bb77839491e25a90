#pragma once

namespace hitbox {

class Canvas;

/// Gives a screen reader each shape as an object of its own, and tells it when another is selected
/// or the selected one has been put down.
void makeAccessible(Canvas& canvas);

} // namespace hitbox
