#pragma once

class QWidget;

namespace hitbox {

void showShortcuts(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace hitbox
