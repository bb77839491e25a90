#include "widgets/learn/lesson_progress.h"

#include "core/learning/lesson_file.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView finishedKey("finishedLessons");

} // namespace

LessonProgress::LessonProgress(Preferences& preferences, const Lesson& lesson)
    : m_preferences(preferences), m_title(lesson.title.original),
      m_key(u"lesson-"_s +
            QString::fromLatin1(
                QCryptographicHash::hash(lesson.title.original.toUtf8(), QCryptographicHash::Sha256)
                    .toHex()
                    .left(12))),
      m_done(preferences.work().progress(m_key).leftJustified(lesson.stepCount(), u'0', true))
{
}

int LessonProgress::placeToResume() const
{
    const auto* open = std::ranges::find_if(m_done, [](QChar step) { return step != u'1'; });
    return open == m_done.cend() ? 0 : static_cast<int>(open - m_done.cbegin());
}

QStringList LessonProgress::finished(Preferences& preferences)
{
    QStringList titles = preferences.work().progress(finishedKey).split(u'\n', Qt::SkipEmptyParts);
    // The lab's own lessons are named in the installed language.
    for (const Lesson& lesson : builtInLessons()) {
        titles.removeAll(lesson.title.original);
        if (LessonProgress(preferences, lesson).doneCount() == lesson.stepCount()) {
            titles.append(lesson.title.text().toString());
        }
    }
    return titles;
}

void LessonProgress::setDone(int step)
{
    m_done[step] = u'1';
    m_preferences.work().setProgress(m_key, m_done);
    if (QStringList titles = m_preferences.work().progress(finishedKey).split(u'\n');
        doneCount() == m_done.size() && !titles.contains(m_title)) {
        m_preferences.work().setProgress(finishedKey, (titles << m_title).join(u'\n'));
    }
}

} // namespace hitbox
