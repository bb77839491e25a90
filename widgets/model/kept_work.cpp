#include "widgets/model/kept_work.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace hitbox {

using namespace Qt::StringLiterals;

KeptWork::KeptWork(const QString& folder)
    : m_folder(folder), m_scene(folder, u"hitbox"_s, this),
      m_lesson(folder, u"lesson-draft"_s, this), m_marks(folder, u"marks"_s, this),
      m_code(folder, u"code"_s, this), m_answers(folder, u"answers"_s, this),
      m_progress(folder, u"progress"_s, this)
{
    for (const SpareCopy* copy :
         {&m_scene, &m_lesson, &m_marks, &m_code, &m_answers, &m_progress}) {
        connect(copy, &SpareCopy::failed, this, &KeptWork::failed);
    }
}

QString KeptWork::progress(const QString& key)
{
    return entries().value(key)[1].toString();
}

void KeptWork::setProgress(const QString& key, const QString& value)
{
    if (value != progress(key)) {
        // Never before what it replaces, even if this computer's clock is behind.
        const qint64 time =
            std::max(QDateTime::currentMSecsSinceEpoch(), entries().value(key)[0].toInteger() + 1);
        entries().insert(key, QJsonArray{time, value});
        m_progress.keepSoon([all = entries()] { return QJsonDocument(all).toJson(); });
        emit progressChanged();
    }
}

QJsonObject& KeptWork::entries()
{
    if (m_entries) {
        return *m_entries;
    }
    QJsonObject& all = m_entries.emplace();
    const QList<QByteArray> copies = m_progress.everyCopy();
    for (const QByteArray& copy : copies) {
        const QJsonObject other = QJsonDocument::fromJson(copy).object();
        for (const QString& key : other.keys()) {
            if (other.value(key)[0].toInteger() > all.value(key)[0].toInteger()) {
                all.insert(key, other.value(key));
            }
        }
    }
    // Once this window's copy holds it all, those that earlier windows left can go.
    if (!all.isEmpty()) {
        m_progress.keepNow(QJsonDocument(all).toJson());
        if (m_progress.flush()) {
            m_progress.sibling()->discardAll();
        }
    }
    return all;
}

Result<void> KeptWork::flush()
{
    Result<void> all;
    for (SpareCopy* copy : {&m_code, &m_answers, &m_progress}) {
        if (const auto kept = copy->flush(); !kept) {
            all = kept;
        }
    }
    return all;
}

void KeptWork::forgetLearner()
{
    for (SpareCopy* copy : {&m_code, &m_answers, &m_progress}) {
        copy->discardAll();
    }
    m_entries = QJsonObject();
}

} // namespace hitbox
