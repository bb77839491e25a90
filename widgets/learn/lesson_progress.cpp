#include "widgets/learn/lesson_progress.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace hitbox {

LessonProgress::LessonProgress(Preferences& preferences, const Lesson& lesson)
    : m_preferences(preferences),
      m_key(u"lesson-"_s +
            QString::fromLatin1(
                QCryptographicHash::hash(lesson.title.original.toUtf8(), QCryptographicHash::Sha256)
                    .toHex()
                    .left(12))),
      m_done(preferences.learnersWork(m_key).leftJustified(lesson.stepCount(), u'0', true))
{
}

int LessonProgress::placeToResume() const
{
    const auto* open = std::ranges::find_if(m_done, [](QChar step) { return step != u'1'; });
    return open == m_done.cend() ? 0 : static_cast<int>(open - m_done.cbegin());
}

void LessonProgress::setDone(int step)
{
    m_done[step] = u'1';
    m_preferences.setLearnersWork(m_key, m_done);
}

} // namespace hitbox
