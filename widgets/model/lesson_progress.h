#pragma once

#include "core/learning/lesson.h"
#include "widgets/model/kept_work.h"

namespace hitbox {

/// How far the learner is with one lesson, and what they wrote in it. It is kept under its title.
class LessonProgress {
public:
    LessonProgress(KeptWork& work, const Lesson& lesson);

    /// The first step that is not done, or else the very first.
    int placeToResume() const;
    bool isDone(int step) const { return m_done.at(step) == u'1'; }
    int doneCount() const { return static_cast<int>(m_done.count(u'1')); }
    bool isFinished() const { return doneCount() == m_done.size(); }
    void setDone(int step);

    // Code has the names of a language and a course, so each of those has its own.
    QString line(int step, Dialect dialect) const;
    void setLine(int step, Dialect dialect, const QString& expression);
    QString program(const QString& name, Course::Library library) const;
    void setProgram(const QString& name, Course::Library library, const QString& source);

    /// The titles of the lessons that have been finished.
    static QStringList finished(KeptWork& work);
    /// What stands for a lesson in the keys of its progress.
    static QString idOf(const QString& title);

private:
    QString codeKey(const QString& kind, int library) const;

    KeptWork& m_work;
    QString m_title;
    QString m_done;         ///< A 0 or a 1 for each step.
    QList<int> m_lineSteps; ///< Those that ask for a line.
};

inline constexpr QLatin1StringView finishedLessonsKey("finishedLessons");

} // namespace hitbox
