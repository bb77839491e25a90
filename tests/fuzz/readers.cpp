#include "tests/fuzz/readers.h"

#include "core/activities/motion.h"
#include "core/checking/mistakes.h"
#include "core/checking/reading.h"
#include "core/files/scene_file.h"
#include "core/learning/feedback.h"
#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "core/topics/plain_text.h"
#include "core/topics/topic.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace hitbox::test {
namespace {

QByteArrayList filesIn(const QString& folder, const QString& pattern)
{
    QByteArrayList all;
    for (const QFileInfo& entry :
         QDir(QStringLiteral(HITBOX_SOURCE_DIR "/") + folder).entryInfoList({pattern})) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            all.append(file.readAll());
        }
    }
    return all;
}

bool sceneHoldsUp(const QByteArray& bytes)
{
    const auto reading = parseScene(bytes);
    if (!reading) {
        return !reading.problem().toString().isEmpty();
    }
    const Scene& scene = reading->scene;
    if (scene.count() >= 2) {
        const Pair pair = pairAt(scene, ordered(scene, 0, 1));
        for (const Topic& topic : topicsFor(pair.kind())) {
            plainText(topic.explain(pair));
        }
        runScene(scene, 3);
    }
    const auto again = parseScene(sceneText(scene));
    return again && again->scene == scene;
}

bool lessonHoldsUp(const QByteArray& bytes)
{
    if (bytes.contains('/') || bytes.contains('\\')) {
        return true; // A scene's path could lead anywhere on this computer.
    }
    const QDir scenes(QStringLiteral(HITBOX_SOURCE_DIR "/tests/scenes"));
    const auto lesson = parseLesson(bytes, scenes);
    if (!lesson) {
        return !lesson.problem().toString().isEmpty();
    }
    const auto again = parseLesson(lessonText(*lesson), scenes);
    return again && lessonText(*again) == lessonText(*lesson);
}

bool resultHoldsUp(const QByteArray& bytes)
{
    const auto submission = parseSubmission(bytes);
    if (!submission) {
        return !submission.problem().toString().isEmpty();
    }
    static std::pair<QuestionSet, QList<Question>> made{{0, 0}, {}};
    if (made.first != submission->set) {
        made = {submission->set, submission->set.questions()};
    }
    for (qsizetype index = 0; index < submission->answers.size(); ++index) {
        feedbackOn(made.second[index], submission->answers[index]).headline.toString();
    }
    const auto again = parseSubmission(submissionText(*submission));
    return again && again->answers == submission->answers;
}

/// The code is only read, and never run.
bool codeHoldsUp(const QByteArray& bytes)
{
    for (const Dialect dialect : {Dialect::Python, Dialect::JavaScript}) {
        const SourceOutline outline(QString::fromUtf8(bytes), dialect);
        for (const Routine& routine : candidateRoutines(outline, {}).mid(0, 2)) {
            mistakeInSource(outline, routine);
            for (const Reading& reading : readingsOf(outline, routine, {})) {
                describe(reading).toString();
                if (sourceFor(outline, reading).count(u'\n') != outline.source().count(u'\n')) {
                    return false;
                }
            }
        }
    }
    return true;
}

QByteArrayList resultSamples()
{
    Submission submission{{1, 10}, u"Zoë"_s, u"a1"_s};
    std::ranges::transform(submission.set.questions(), std::back_inserter(submission.answers),
                           &Question::key);
    return {submissionText(submission)};
}

QByteArrayList lessonSamples()
{
    QByteArrayList all{
        "les: a\nstap: b\n c\nsituatie: cross.hitbox\nnaam: d\nkleur: #102030\ndoel: faalt 1, raken\n"};
    for (Lesson lesson : builtInLessons()) {
        lesson.steps.resize(2);
        all.append(lessonText(lesson));
    }
    return all;
}

QByteArrayList codeSamples()
{
    QByteArrayList all = filesIn(u"tests/attempts"_s, u"*.??.txt"_s);
    for (const QString& kind :
         QString::fromUtf8(filesIn(u"tests/attempts"_s, u"kinds.txt"_s).first()).split(u"--- "_s)) {
        all.append(kind.section(u'\n', 1).toUtf8());
    }
    return all;
}

} // namespace

const std::array<Reader, 4>& readers()
{
    static constexpr std::array<Reader, 4> all{{
        {"scene", sceneHoldsUp, [] { return filesIn(u"tests/scenes"_s, u"*.hitbox"_s); }},
        {"lesson", lessonHoldsUp, lessonSamples},
        {"result", resultHoldsUp, resultSamples},
        {"code", codeHoldsUp, codeSamples},
    }};
    return all;
}

} // namespace hitbox::test
