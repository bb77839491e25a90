#pragma once

class QWidget;

namespace hitbox {

/// The teacher's guide, in a window of its own that can stay open beside the lab.
void showGuide(QWidget* parent);

} // namespace hitbox
