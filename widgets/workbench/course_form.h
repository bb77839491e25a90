#pragma once

class QWidget;

namespace hitbox {

class Preferences;

/// The choices of a course, with a line of code that shows what they come to. Each holds at once.
QWidget* newCourseForm(Preferences& preferences);

/// The same in a dialog.
void askForCourse(QWidget* parent, Preferences& preferences);

} // namespace hitbox
