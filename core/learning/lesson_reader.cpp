#include "core/files/text_file.h"
#include "core/learning/lesson_file.h"
#include "core/learning/lesson_keywords.h"
#include "core/learning/step_scene_reader.h"
#include "core/text/language.h"
#include "core/topics/pair_table.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The id of the topic that has this title on the screen. Anything else is taken for an id.
QString topicCalled(const QString& typed)
{
    const auto isCalled = [&](const Topic& topic) {
        return std::ranges::count(topic.title.inEveryLanguage(), folded(typed), folded) > 0;
    };
    for (const PairEntry& entry : pairTable()) {
        for (const Topic& topic : topicsFor(entry.kind)) {
            if (isCalled(topic)) {
                return topic.id;
            }
        }
    }
    if (isCalled(pictureTopic())) {
        return pictureTopic().id;
    }
    // Its Dutch title in release 0.1, which lessons from then may use.
    return folded(typed) == u"naast elkaar" ? u"both-forms"_s : typed.toLower();
}

/// Takes the file line by line.
class LessonReader {
public:
    explicit LessonReader(const QDir& folder) : m_scenes(folder) {}

    Result<Lesson> read(const QString& text)
    {
        int number = 0;
        for (const QString& line : text.split(u'\n')) {
            ++number;
            if (const auto result = readLine(line); !result) {
                return m_lesson.steps.isEmpty()
                           ? phrase("Lesson", "Line %1: %2").with(number, result.problem())
                           : phrase("Lesson", "Step %1, line %2: %3")
                                 .with(m_lesson.stepCount(), number, result.problem());
            }
        }
        if (m_lesson.title.isEmpty() || m_lesson.steps.isEmpty()) {
            return phrase(
                       "Lesson",
                       "A lesson needs a line “%1:” with its title, and a line “%2:” for each step.")
                .with(keyword::lesson.spelling(), keyword::step.spelling());
        }
        for (int index = 0; index < m_lesson.stepCount(); ++index) {
            if (const auto result = m_lesson.checkStep(index); !result) {
                return phrase("Lesson", "Step %1: %2").with(index + 1, result.problem());
            }
        }
        return m_lesson;
    }

private:
    LessonStep& step() { return m_lesson.steps.last(); }

    Result<void> readLine(const QString& line)
    {
        if (line.trimmed().isEmpty() || line.trimmed().startsWith(u'#')) {
            return {};
        }
        const QString key = line.contains(u':') ? line.section(u':', 0, 0).trimmed() : QString();
        const QString value = line.section(u':', 1).trimmed();
        if (m_wording && key.size() == 2 && languageOfCode(key)) {
            m_text = &m_wording->translations[key.toLower()];
            return m_text->isEmpty() ? addWords(value) : secondTimeOf(key);
        }
        if (const auto read = readKeyword(key, value)) {
            return *read;
        }
        if (m_text && line.front().isSpace()) {
            return addWords(line);
        }
        return key.isEmpty() || key.size() > 30
                   ? phrase(
                         "Lesson",
                         "Start the line with a keyword and a colon, or with a space if it continues a text.")
                   : phrase("Lesson", "There is no keyword “%1”.").with(oneLine(key, 30));
    }

    /// Absent if `key` is no keyword.
    std::optional<Result<void>> readKeyword(const QString& key, const QString& value)
    {
        using Read = Result<void> (LessonReader::*)(const QString&);
        struct Entry {
            Keyword keyword;
            Read read;
            bool once; ///< In a step.
        };
        static constexpr auto entries = std::to_array<Entry>({
            {keyword::lesson, &LessonReader::readTitle, false},
            {keyword::about, &LessonReader::readAbout, false},
            {keyword::step, &LessonReader::readStep, false},
            {keyword::hint, &LessonReader::readHint, false},
            {keyword::choice, &LessonReader::readChoice, false},
            {keyword::line, &LessonReader::readModel, true},
            {keyword::done, &LessonReader::readDone, true},
            {keyword::learned, &LessonReader::readLearned, false},
            {keyword::goal, &LessonReader::readGoalLine, true},
            {keyword::view, &LessonReader::readView, true},
            {keyword::answers, &LessonReader::readAnswers, true},
        });
        const auto* entry = std::ranges::find_if(
            entries, [&](const Entry& each) { return each.keyword.matches(key); });
        if (entry == entries.end() && !StepSceneReader::knows(key)) {
            return std::nullopt;
        }
        m_wording = nullptr;
        m_text = nullptr;
        if (m_lesson.steps.isEmpty() && !keyword::lesson.matches(key) &&
            !keyword::step.matches(key) && !keyword::about.matches(key)) {
            return phrase("Lesson", "“%1” belongs under a step.").with(key);
        }
        if (entry == entries.end()) {
            auto read = m_scenes.read(key, value);
            step().scene = m_scenes.scene();
            return read;
        }
        if (entry->once && m_seen.contains(entry->keyword.english)) {
            return secondTimeOf(key);
        }
        m_seen.append(entry->keyword.english);
        return (this->*entry->read)(value);
    }

    Result<void> startWording(Wording& wording, const QString& words)
    {
        m_wording = &wording;
        m_text = &wording.original;
        return addWords(words);
    }

    Result<void> addWords(const QString& words)
    {
        *m_text = oneLine(*m_text + u' ' + words, wordingLimit + 20);
        return require(
            m_text->size() <= wordingLimit,
            phrase("Lesson", "The text is longer than %1 characters.").with(wordingLimit));
    }

    Result<void> readTitle(const QString& value)
    {
        return m_lesson.title.isEmpty() ? startWording(m_lesson.title, value)
                                        : secondTimeOf(keyword::lesson.spelling());
    }

    Result<void> readStep(const QString& value)
    {
        if (m_lesson.stepCount() == stepLimit) {
            return phrase("Lesson", "A lesson can have at most %1 steps.").with(stepLimit);
        }
        m_lesson.steps.append({.scene = m_lesson.steps.isEmpty() ? Scene() : step().scene});
        m_seen.clear();
        m_scenes.beginStep();
        return startWording(step().task, value);
    }

    Result<void> readHint(const QString& value)
    {
        return startWording(step().hints.emplaceBack(), value);
    }

    Result<void> readAbout(const QString& value)
    {
        return m_lesson.about.isEmpty() ? startWording(m_lesson.about, value)
                                        : secondTimeOf(keyword::about.spelling());
    }

    Result<void> readChoice(const QString& value)
    {
        return startWording(step().choices.emplaceBack(), value);
    }

    Result<void> readModel(const QString& value)
    {
        const auto line = readModelLine(value);
        step().line = line ? *line : WrittenLine();
        return line;
    }

    Result<void> readLearned(const QString& value)
    {
        constexpr int most = 5;
        if (m_lesson.learned.size() == most) {
            return phrase("Lesson", "A lesson can have at most %1 lines “%2:”.")
                .with(most, keyword::learned.spelling());
        }
        return startWording(m_lesson.learned.emplaceBack(), value);
    }

    Result<void> readDone(const QString& value) { return startWording(step().done, value); }

    Result<void> readGoalLine(const QString& value)
    {
        const auto goal = readGoal(value);
        step().goal = goal ? *goal : Goal();
        return goal;
    }

    Result<void> readView(const QString& value)
    {
        step().topic = topicCalled(value);
        return {};
    }

    Result<void> readAnswers(const QString& value)
    {
        step().hidden = keyword::hidden.matches(value);
        return require(step().hidden, phrase("Lesson", "Write “%1” here, or leave the line out.")
                                          .with(keyword::hidden.spelling()));
    }

    StepSceneReader m_scenes;
    Lesson m_lesson;
    QList<QStringView> m_seen;    ///< The keywords of this step so far.
    Wording* m_wording = nullptr; ///< What a translation on the next line would belong to.
    QString* m_text = nullptr;    ///< What an indented line would continue.
};

} // namespace

Result<Lesson> parseLesson(const QByteArray& bytes, const QDir& folder)
{
    const auto text = decodeText(bytes);
    return text ? LessonReader(folder).read(*text) : text.problem();
}

Result<Lesson> readLessonFile(const QString& path)
{
    const auto bytes = readBytes(path, lessonFileLimit);
    const auto lesson = bytes ? parseLesson(*bytes, QFileInfo(path).dir()) : bytes.problem();
    return lesson ? lesson : aboutFile(path, lesson.problem());
}

QList<Lesson> builtInLessons()
{
    QList<Lesson> lessons;
    for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name)) {
        const auto lesson = readLessonFile(file.filePath());
        if (!lesson) {
            qFatal("%s", qPrintable(lesson.problem().toString())); // The tests read each of them.
        }
        lessons.append(*lesson);
    }
    return lessons;
}

} // namespace hitbox
