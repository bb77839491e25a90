#include "widgets/model/migration.h"

#include "core/files/text_file.h"
#include "core/learning/result_file.h"
#include "core/projects/project_draft.h"
#include "core/projects/tokens.h"
#include "widgets/model/kept_work.h"
#include "widgets/model/lesson_progress.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView versionKey("version");
constexpr int settingsVersion = 3;

QByteArray draftOfTyped(const QString& code)
{
    return draftOf({{{code, guessDialect(code)}}}, {});
}

/// Release 0.1 kept the learner's code, answers and progress in the settings.
Result<void> moveWorkOut(QSettings& settings, KeptWork& work)
{
    const QString codeKey = u"learnersCode"_s;
    const QString group = u"learner"_s;
    QHash<QString, QString> learner;
    settings.beginGroup(group);
    for (const QString& key : settings.childKeys()) {
        learner.insert(key, settings.value(key).toString());
    }
    settings.endGroup();
    if (!settings.contains(codeKey) && learner.isEmpty()) {
        return {};
    }
    work.code().keepNow(draftOfTyped(settings.value(codeKey).toString()));
    const int saved = learner.take(u"savedAnswers"_s).toInt();
    if (const auto submission = parseSubmission(learner.take(u"result"_s).toUtf8())) {
        work.answers().keepNow(draftOf(KeptAnswers{*submission, saved}));
    }
    for (const auto& [key, value] : learner.asKeyValueRange()) {
        work.setProgress(key, value);
    }
    Result<void> kept = work.flush();
    if (kept) {
        settings.remove(codeKey);
        settings.remove(group);
    }
    return kept;
}

/// Release 0.2 moved that code into a copy of the form {"typed": "…"}.
Result<void> rewriteTypedCode(const QDir& folder)
{
    constexpr qint64 copyLimit = 64 << 20;
    for (const QFileInfo& copy :
         folder.entryInfoList({u"*.code"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto bytes = readBytes(copy.filePath(), copyLimit);
        const QString typed =
            QJsonDocument::fromJson(bytes ? *bytes : QByteArray())[u"typed"].toString();
        if (typed.isEmpty()) {
            continue;
        }
        const QDateTime age = copy.lastModified();
        if (auto written = writeAtomically(copy.filePath(), draftOfTyped(typed)); !written) {
            return written;
        }
        // The newest copy is the one that comes back, so this one keeps its age.
        if (QFile file(copy.filePath()); file.open(QIODevice::Append)) {
            file.setFileTime(age, QFile::FileModificationTime);
        }
    }
    return {};
}

/// Release 0.1 had four lessons, and the teacher's file came fifth.
Result<void> renumberShownLesson(KeptWork& work)
{
    constexpr int lessonsThen = 4;
    const QString shown = work.progress(u"currentLesson"_s);
    if (!shown.isEmpty() && work.progress(shownLessonKey).isEmpty()) {
        work.setProgress(shownLessonKey,
                         shown.toInt() < lessonsThen ? shown : QString::number(teachersFile));
    }
    return work.flush();
}

/// Up to release 0.2 the lab's own lessons had fewer steps, and a test was written apart from them.
Result<void> moveLessonProgress(KeptWork& work)
{
    struct Then {
        QString title;
        QList<int> stepsNow; ///< Where each of its steps is today.
        int writingCourse = -1;
    };
    const QList<Then> lessons{{u"Circles and Pythagoras"_s, {0, 1, 2, 3, 5, 6}, 0},
                              {u"The four questions"_s, {0, 1, 2, 3, 4, 5, 6}, 1},
                              {u"Not apart"_s, {0, 1, 2, 3, 4}},
                              {u"Collisions in a game"_s, {1, 2, 3, 4}},
                              {u"Walls and floors"_s, {1, 2, 3, 4}},
                              {u"Hitboxes"_s, {1, 2, 5}},
                              {u"From questions to shadows"_s, {0, 1, 5}},
                              {u"The mouse on a button"_s, {}, 2}};
    QHash<QString, QString> moved;
    for (const QString& key : work.progressKeys().filter(QRegularExpression(u"^lesson-"_s))) {
        moved.insert(u"done-"_s + key.section(u'-', 1), work.progress(key));
    }
    QStringList finished = work.progress(finishedLessonsKey).split(u'\n', Qt::SkipEmptyParts);
    for (const Then& lesson : lessons) {
        const QString id = LessonProgress::idOf(lesson.title);
        const QString then = moved.take(u"done-"_s + id).left(lesson.stepsNow.size());
        QString now;
        for (qsizetype step = 0; step < then.size(); ++step) {
            now = now.leftJustified(lesson.stepsNow[step], u'0') + then[step];
        }
        moved.insert(u"done-"_s + id, now);
        if (!then.isEmpty() && then.count(u'1') == lesson.stepsNow.size() &&
            !finished.contains(lesson.title)) {
            finished.append(lesson.title);
        }
        for (const QString& key :
             work.progressKeys().filter(u"steps-%1-"_s.arg(lesson.writingCourse))) {
            moved.insert(u"lines-%1-%2"_s.arg(id, key.section(u'-', 2)), work.progress(key));
        }
    }
    for (const auto& [key, value] : moved.asKeyValueRange()) {
        if (work.progress(key).isEmpty()) {
            work.setProgress(key, value);
        }
    }
    work.setProgress(finishedLessonsKey, finished.join(u'\n'));
    return work.flush();
}

} // namespace

void migrateOldSettings(QSettings& settings, KeptWork& work)
{
    // A school may run an old portable copy again, so its keys count whatever the version says.
    if (settings.value(versionKey).toInt() >= settingsVersion &&
        !settings.contains(u"learnersCode"_s) && !settings.childGroups().contains(u"learner"_s)) {
        return;
    }
    const bool moved = static_cast<bool>(moveWorkOut(settings, work));
    const bool renumbered = renumberShownLesson(work) && moveLessonProgress(work);
    if (rewriteTypedCode(work.folder()) && moved && renumbered && QDir(work.folder()).exists()) {
        settings.setValue(versionKey, settingsVersion);
    }
}

} // namespace hitbox
