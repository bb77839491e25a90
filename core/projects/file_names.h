#pragma once

#include <QString>

// What the name of a learner's file or folder says about it. Paths have slashes.

namespace hitbox {

/// Without the ".txt" or " (1)" that Notepad, a browser or a learning platform has added:
/// "sketch (1).js.txt" is "sketch.js".
QString nameAsMeant(QString path);

/// Python, JavaScript, a web page or a notebook, and no library.
bool isCodeName(const QString& path);
bool isPythonName(const QString& path);
bool isPageName(const QString& path);
bool isNotebookName(const QString& path);
bool isPictureName(const QString& path);
/// What a game may read besides pictures: levels, scores and Pyxel's resources.
bool isGameDataName(const QString& path);
/// p5.js itself, or one of its add-ons.
bool isP5Library(const QString& path);
/// Packed in a way that the lab cannot open, such as a .rar.
bool isOtherArchiveName(const QString& path);
/// A shortcut or a note, which may hold an address on the web.
bool mayHoldLink(const QString& path);

/// The file's own name in small letters, without its ending or any mark of a copy or a version:
/// "Ana/Game_v2 - Copy.py" is "game".
QString stemOf(const QString& path);
/// From "game_v2.py" or "game (1).py", which are both 2. A name with no such mark is 1.
int versionInName(const QString& path);
/// From the "Version 2" folder that Teams keeps for each time that work is handed in; 0 if none.
int versionOfFolder(const QString& path);
/// A backup, a copy or a test, by its own name or that of a folder.
bool isSetAside(const QString& path);
/// What people call the file that starts a game, such as "main" or "sketch".
bool isUsualStart(const QString& stem);
/// What people call a folder within one game, such as "src" or "assets".
bool isPartOfGame(const QString& folder);

} // namespace hitbox
