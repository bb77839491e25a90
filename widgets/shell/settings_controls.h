#pragma once

class QComboBox;
class QMenu;
class QWidget;

namespace hitbox {

class Preferences;

QComboBox* newLanguageBox(Preferences& preferences, QWidget* bar);
QMenu* newSchemeMenu(QWidget* owner, Preferences& preferences);

} // namespace hitbox
