#include "tests/fuzz/readers.h"

#include "core/activities/motion.h"
#include "core/activities/problems.h"
#include "core/checking/functions/judging/diagnosis.h"
#include "core/checking/functions/judging/test_list.h"
#include "core/checking/functions/syntax/parser.h"
#include "core/checking/functions/syntax/reading.h"
#include "core/files/scene_file.h"
#include "core/files/showcases.h"
#include "core/learning/feedback.h"
#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "core/topics/examples.h"
#include "core/topics/parts/laser.h"
#include "core/topics/plain_text.h"
#include "core/topics/topic.h"

#include "core/engine/child/host_calls.h"
#include "core/marking/class_file.h"
#include <QDataStream>
#include <QDir>
#include <QJsonDocument>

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
        for (const Topic* topic : topicsFor(pair)) {
            plainText(topic->explain(pair));
        }
        beamOf(scene);
        runScene(scene, 3);
    }
    const auto again = parseScene(sceneText(scene));
    // A field that version 1 did not know is renamed, once, when a scene becomes version 2.
    if (again && sceneText(scene).contains(" (version 1)")) {
        const auto third = parseScene(sceneText(again->scene));
        return third && third->scene == again->scene;
    }
    return again && again->scene == scene;
}

QByteArrayList sceneSamples()
{
    QByteArrayList all = filesIn(u"tests/scenes"_s, u"*.hitbox"_s);
    for (const Problem& problem : problems()) {
        Scene scene = problem.scene();
        scene.shapes.resize(std::min(scene.count(), 4));
        all.append(sceneText(scene));
        scene.onHit = problem.cure.onHit;
        all.append(sceneText(scene));
    }
    for (const Showcase& showcase : showcases()) {
        all.append(sceneText(showcase.scene()));
    }
    for (const PairKind kind : {PairKind::CircleAndSegment, PairKind::Segments,
                                PairKind::CircleAndPolygon, PairKind::Cornered}) {
        all.append(sceneText(startingScene(kind)));
    }
    return all;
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

/// An assignment is read as part of it.
bool classHoldsUp(const QByteArray& bytes)
{
    const auto stored = parseClass(bytes);
    if (!stored) {
        return !stored.problem().toString().isEmpty();
    }
    marksCsv(stored->book, stored->works);
    sharedFaults(stored->book, stored->works);
    const auto again = parseClass(classText(*stored));
    return again && classText(*again) == classText(*stored);
}

QByteArrayList classSamples()
{
    StoredClass stored;
    stored.book.assignment.builtIn.clear();
    stored.book.assignment.ownCriteria.append({1, u"Tidy"_s});
    stored.book.learners.append({.name = u"Zoë"_s,
                                 .work = u"w"_s,
                                 .programs = {u"a.js"_s},
                                 .results = {{{{1, 5}, u"Zoë"_s, u"a1"_s}}},
                                 .rulings = {{u"stops"_s, true}},
                                 .mark = Decimal{75, 1},
                                 .comment = u"Good"_s});
    stored.works[u"w"_s].cells[u"runs"_s] = {.holds = false, .fault = u"It crashes"_s, .line = 3};
    return {classText(stored)};
}

/// What an engine sends back as the syntax tree. Nothing is run.
bool treeHoldsUp(const QByteArray& bytes)
{
    const QJsonObject sent = QJsonDocument::fromJson(bytes).object();
    const std::optional<Node> tree = readTree(sent[u"tree"]);
    if (!tree) {
        return true;
    }
    for (const Dialect dialect : {Dialect::Python, Dialect::JavaScript}) {
        const SourceOutline outline(sent[u"source"].toString(), dialect, *tree);
        testsIn(lifting::liftProgram(*tree, dialect));
        for (const Routine& routine : candidateRoutines(outline, {}).mid(0, 2)) {
            mistakesInSource(outline, routine);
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
        lesson.steps = lesson.steps.first(1) + lesson.steps.mid(4, 4);
        all.append(lessonText(lesson));
    }
    return all;
}

QByteArrayList treeSamples()
{
    const std::atomic_bool never = false;
    QByteArrayList all;
    for (const auto& [dialect, pattern] :
         {std::pair(Dialect::Python, u"*.py.txt"_s), {Dialect::JavaScript, u"*.js.txt"_s}}) {
        Engine engine(dialect, never);
        for (const QByteArray& bytes : filesIn(u"tests/attempts"_s, pattern)) {
            const QString source = QString::fromUtf8(bytes);
            const QJsonObject sent{{u"source"_s, source}, {u"tree"_s, loweredTree(engine, source)}};
            all.append(QJsonDocument(sent).toJson(QJsonDocument::Compact));
        }
    }
    return all;
}

/// The bytes are the numbers of one call after another. Nothing outside the guest's memory may be
/// read or changed.
bool hostCallsHoldUp(const QByteArray& bytes)
{
    constexpr std::size_t size = 256;
    constexpr char outside = '!';
    std::string around(3 * size, outside);
    const std::span<char> memory = std::span(around).subspan(size, size);
    std::ranges::fill(memory, 'm');
    child::HostCalls calls{"library", std::string(2 * size, 'p'), "request"};
    QDataStream stream(bytes);
    while (!stream.atEnd()) {
        quint32 source = 0;
        quint32 offset = 0;
        quint32 address = 0;
        quint32 length = 0;
        stream >> source >> offset >> address >> length;
        if (calls.read(memory, source, offset, address, length).count > length) {
            return false;
        }
        calls.send(memory, address, length);
    }
    return std::ranges::count(around, outside) == 2 * size &&
           calls.reply.find(outside) == std::string::npos;
}

QByteArrayList hostCallSamples()
{
    return {QByteArray::fromHex("00000001 00000003 00000080 00000080"),
            QByteArray::fromHex(
                "00000002 ffffffff 000000ff 00000001 00000001 00000000 ffffffff 00000002")};
}

} // namespace

const std::array<Reader, 6>& readers()
{
    static constexpr std::array<Reader, 6> all{{
        {"scene", sceneHoldsUp, sceneSamples},
        {"lesson", lessonHoldsUp, lessonSamples},
        {"result", resultHoldsUp, resultSamples},
        {"class", classHoldsUp, classSamples},
        {"tree", treeHoldsUp, treeSamples},
        {"host", hostCallsHoldUp, hostCallSamples},
    }};
    return all;
}

} // namespace hitbox::test
