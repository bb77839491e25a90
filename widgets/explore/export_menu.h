#pragma once

class QMenu;
class QWidget;

namespace hitbox {

class Lab;
class Notice;
class Preferences;
class SceneFiles;

/// Exports what the lab shows now: the same pair, topic and hidden answers.
QMenu* newExportMenu(QWidget* owner, const Lab& lab, const SceneFiles& files,
                     const Preferences& preferences, Notice& notice);

} // namespace hitbox
