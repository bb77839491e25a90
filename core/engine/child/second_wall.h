#pragma once

namespace hitbox::child {

/// Gives up what the child will never need, as far as this system lets a process do so. The code
/// is already held by WebAssembly, and this is in case that has a fault.
void raiseSecondWall();

} // namespace hitbox::child
