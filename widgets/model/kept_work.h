#pragma once

#include "widgets/model/spare_copy.h"

#include <QJsonObject>

namespace hitbox {

/// Of the progress: the collision test that the learner last wrote or checked.
inline constexpr QLatin1StringView writtenFunctionKey("function");
/// The number of a built-in lesson, from 0, or `teachersFile`.
inline constexpr QLatin1StringView shownLessonKey("shownLesson");
inline constexpr int teachersFile = 1000;

/// All of a window's work that is in no file of the user's.
class KeptWork : public QObject {
    Q_OBJECT

public:
    explicit KeptWork(const QString& folder);

    const QString& folder() const { return m_folder; }

    // These three are kept against a crash, and offered back after one.
    SpareCopy& scene() { return m_scene; }
    SpareCopy& lesson() { return m_lesson; }
    SpareCopy& marks() { return m_marks; }
    // These two are simply there again at the next start.
    SpareCopy& code() { return m_code; }
    SpareCopy& answers() { return m_answers; }

    /// Steps done and lines written, under keys of the caller's. Of several windows, the latest
    /// wins for each key.
    QString progress(const QString& key);
    void setProgress(const QString& key, const QString& value);
    QStringList progressKeys() { return entries().keys(); }

    /// Fails if the learner's code, answers or progress are not on disk.
    Result<void> flush();
    void forgetLearner();

signals:
    void progressChanged();
    void failed(const hitbox::Text& reason);

private:
    QJsonObject& entries();

    QString m_folder;
    SpareCopy m_scene;
    SpareCopy m_lesson;
    SpareCopy m_marks;
    SpareCopy m_code;
    SpareCopy m_answers;
    SpareCopy m_progress;
    std::optional<QJsonObject> m_entries; ///< Read when first asked for. Each is [time, value].
};

} // namespace hitbox
