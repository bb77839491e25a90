#pragma once

#include "core/learning/lesson.h"
#include "widgets/model/preferences.h"
#include "widgets/workbench/tiles.h"

class QLabel;

namespace hitbox {

/// A picture that stands for a lesson.
Thumbnail coverOf(const Lesson& lesson);

/// Every lesson with its picture and the learner's progress: the built-in ones, practice, and the
/// teacher's own.
class LessonMap : public QWidget {
    Q_OBJECT

public:
    explicit LessonMap(Preferences& preferences, QWidget* parent = nullptr);

    /// The one that was chosen last.
    const Lesson& current() const { return m_lessons[m_current]; }
    Text titleOfCurrent() const { return titleOf(m_current); }
    /// What chooseNext leads to, as the text of a button.
    Text whatIsNext() const;
    void chooseNext();
    void choose(int index);
    Result<void> open(const QString& path);

    QAction* openAction() const { return m_open; }
    QAction* courseAction() const { return m_course; }
    QWidget* firstInput() const { return m_goOnButton; }

signals:
    void chosen();
    void practiceAsked();
    void refused(const hitbox::Text& reason);

private:
    QWidget* newCourseQuestion();
    Text titleOf(int index) const;
    Tile::Content tileOf(int index) const;
    /// Nothing once every lesson is done.
    std::optional<int> lessonToGoOnWith() const;
    void askForFile();
    void refresh();

    Preferences& m_preferences;
    QList<Lesson> m_lessons;
    int m_builtIn;
    int m_current = 0;
    TileGrid* m_tiles;
    QLabel* m_summary;
    QAction* m_goOn;
    QAction* m_open;
    QAction* m_course;
    QWidget* m_goOnButton = nullptr;
    QWidget* m_courseQuestion = nullptr;
};

} // namespace hitbox
