#include "widgets/model/lesson_progress.h"

#include "core/learning/lesson_file.h"
#include "core/text/language.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace hitbox {

LessonProgress::LessonProgress(KeptWork& work, const Lesson& lesson)
    : m_work(work), m_title(lesson.title.original),
      m_done(
          work.progress(u"done-"_s + idOf(m_title)).leftJustified(lesson.stepCount(), u'0', true))
{
    for (int step = 0; step < lesson.stepCount(); ++step) {
        if (lesson.steps[step].goal.task == Goal::Task::WriteLine) {
            m_lineSteps.append(step);
        }
    }
}

QString LessonProgress::idOf(const QString& title)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(title.toUtf8(), QCryptographicHash::Sha256).toHex().left(12));
}

int LessonProgress::placeToResume() const
{
    return static_cast<int>(std::max<qsizetype>(0, m_done.indexOf(u'0')));
}

QStringList LessonProgress::finished(KeptWork& work)
{
    QStringList titles = work.progress(finishedLessonsKey).split(u'\n', Qt::SkipEmptyParts);
    // The lab's own lessons are named in the installed language.
    for (const Lesson& lesson : builtInLessons()) {
        if (titles.removeAll(lesson.title.original) > 0) {
            titles.append(lesson.title.text().toString());
        }
    }
    return titles;
}

void LessonProgress::setDone(int step)
{
    m_done[step] = u'1';
    m_work.setProgress(u"done-"_s + idOf(m_title), m_done);
    if (QStringList titles = m_work.progress(finishedLessonsKey).split(u'\n');
        isFinished() && !titles.contains(m_title)) {
        m_work.setProgress(finishedLessonsKey, (titles << m_title).join(u'\n'));
    }
}

QString LessonProgress::codeKey(const QString& kind, int library) const
{
    const Course course = installedCourse();
    return u"%1-%2-%3-%4"_s.arg(kind, idOf(m_title))
               .arg(library)
               .arg(static_cast<int>(installedLanguage())) +
           course.radiusName() + course.widthName();
}

QString LessonProgress::line(int step, Dialect dialect) const
{
    return m_work.progress(codeKey(u"lines"_s, static_cast<int>(dialect)))
        .split(u'\n')
        .value(m_lineSteps.indexOf(step));
}

void LessonProgress::setLine(int step, Dialect dialect, const QString& expression)
{
    const QString key = codeKey(u"lines"_s, static_cast<int>(dialect));
    QStringList lines = m_work.progress(key).split(u'\n');
    lines.resize(m_lineSteps.size());
    lines[m_lineSteps.indexOf(step)] = expression;
    m_work.setProgress(key, lines.join(u'\n'));
}

QString LessonProgress::program(const QString& name, Course::Library library) const
{
    return m_work.progress(codeKey(name, static_cast<int>(library)));
}

void LessonProgress::setProgram(const QString& name, Course::Library library, const QString& source)
{
    m_work.setProgress(codeKey(name, static_cast<int>(library)), source);
}

} // namespace hitbox
