#include "core/learning/class_results.h"

#include "core/files/csv.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "core/learning/lesson_keywords.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

ClassResults& resultsFor(ResultFolder& folder, const QuestionSet& set)
{
    const auto found = std::ranges::find(folder.sets, set, &ClassResults::set);
    return found == folder.sets.end() ? folder.sets.emplaceBack(ClassResults{set, set.questions()})
                                      : *found;
}

/// What has been read so far, by class code, so that thousands of files need no search through each
/// other.
struct Register {
    QHash<QString, qsizetype> attempts; ///< To the learner's place in the results.
    QSet<QString> names;
};

/// Of two files from one attempt, the one with more answers stays. A namesake is added, and is
/// reported all the same.
Result<void> addLearner(ClassResults& results, Register& known, MarkedSubmission marked)
{
    const Submission handed = marked.submission;
    const QString code = classCode(results.set);
    const QString attempt =
        code +
        (handed.attempt.isEmpty() ? QString::fromUtf8(submissionText(handed)) : handed.attempt);
    if (known.attempts.contains(attempt)) {
        MarkedSubmission& other = results.learners[known.attempts.value(attempt)];
        if (marked.markings.size() > other.markings.size()) {
            std::swap(marked, other);
        }
        return aboutFile(marked.file,
                         phrase("Results", "It is the same work as %1, and is left out.")
                             .with(QDir::toNativeSeparators(other.file)));
    }
    const bool namesake = known.names.contains(code + folded(handed.name));
    known.attempts.insert(attempt, results.learners.size());
    known.names.insert(code + folded(handed.name));
    results.learners.append(marked);
    return require(
        !namesake,
        aboutFile(marked.file,
                  phrase("Results", "Another result has the name %1 too. Both are shown.")
                      .with(handed.name)));
}

Result<void> addResultFile(ResultFolder& folder, Register& known, const StoredFile& file)
{
    const QString& name = file.name;
    const Result<QByteArray>& bytes = file.bytes;
    const auto submission = bytes ? parseSubmission(*bytes) : bytes.problem();
    if (!submission) {
        // Any file may be a renamed result, but only one that says so is worth a word.
        const bool claims = hasResultName(name) || (bytes && bytes->contains("hitbox-lab/result"));
        return require(!claims, aboutFile(name, submission.problem()));
    }
    ClassResults& results = resultsFor(folder, submission->set);
    MarkedSubmission marked{*submission, name};
    if (marked.submission.name.isEmpty()) {
        marked.submission.name = oneLine(QFileInfo(name).completeBaseName(), learnerNameLimit);
    }
    for (const QString& answer : submission->answers) {
        const auto marking = markAnswer(results.questions[marked.markings.size()], answer);
        if (!marking) {
            return aboutFile(name, phrase("Results", "Answer %1 does not fit its question.")
                                       .with(marked.markings.size() + 1));
        }
        marked.markings.append(*marking);
    }
    return addLearner(results, known, marked);
}

QStringList namesOf(const QList<Mistake>& mistakes)
{
    QStringList names;
    for (const Mistake mistake : mistakes) {
        names.append(entryOf(mistake).name.toString());
    }
    return names;
}

} // namespace

int MarkedSubmission::score() const
{
    return static_cast<int>(std::ranges::count_if(markings, &Marking::right));
}

int ClassResults::rightAnswersTo(int question) const
{
    return static_cast<int>(
        std::ranges::count_if(learners, [question](const MarkedSubmission& each) {
            return each.markings.value(question).right;
        }));
}

QList<Mistake> ClassResults::mistakesOf(const MarkedSubmission& learner) const
{
    QList<Mistake> suspected;
    QList<Mistake> shown;
    for (qsizetype index = 0; index < learner.markings.size(); ++index) {
        const std::optional<Mistake> mistake = learner.markings[index].mistake;
        if (!mistake || shown.contains(*mistake)) {
            continue;
        }
        const bool mayBeAGuess =
            questions[index].choices.size() == 2 && !suspected.contains(*mistake);
        (mayBeAGuess ? suspected : shown).append(*mistake);
    }
    return shown;
}

QList<CommonMistake> ClassResults::commonMistakes() const
{
    QMap<Mistake, int> counts;
    for (const MarkedSubmission& learner : learners) {
        for (const Mistake mistake : mistakesOf(learner)) {
            ++counts[mistake];
        }
    }
    QList<CommonMistake> common;
    for (const auto& [mistake, count] : counts.asKeyValueRange()) {
        common.append({mistake, count});
    }
    std::ranges::stable_sort(common, std::greater(), &CommonMistake::learners);
    return common;
}

QByteArray ClassResults::csv() const
{
    QStringList heading{phrase("Results", "Learner").toString(),
                        phrase("Practice", "Class code").toString(),
                        phrase("Results", "Right").toString()};
    for (int index = 0; index < set.count; ++index) {
        heading.append(symbols("%1 (%2)", index + 1, nameOf(questions[index].kind())).toString());
    }
    QList<QStringList> rows{heading << phrase("Results", "Likely mistakes").toString()
                                    << phrase("Check", "File").toString()
                                    << phrase("Results", "Lessons finished").toString()
                                    << phrase("Results", "Function").toString()};
    for (const MarkedSubmission& learner : learners) {
        QStringList row{learner.submission.name, classCode(set), QString::number(learner.score())};
        for (int index = 0; index < set.count; ++index) {
            row.append(index < learner.markings.size()
                           ? QString::number(learner.markings[index].right ? 1 : 0)
                           : QString());
        }
        rows.append(row << namesOf(mistakesOf(learner)).join(u" / "_s)
                        << QDir::toNativeSeparators(learner.file)
                        << learner.submission.lessons.join(u" / "_s)
                        << learner.submission.function);
    }
    return csvText(rows);
}

bool mayBeResult(const QString& name)
{
    return QDir::match({u"*%1*"_s.arg(resultSuffix), u"*.json"_s, u"*.txt"_s},
                       name.section(u'/', -1));
}

ResultFolder readResultFolder(const QString& path)
{
    QList<StoredFile> files;
    for (const QString& file : filesUnder(path, {u"*"_s})) {
        if (mayBeResult(file)) {
            files.append({QDir(path).relativeFilePath(file), readBytes(file, resultFileLimit)});
        }
    }
    return markResultFiles(files);
}

ResultFolder markResultFiles(const QList<StoredFile>& files)
{
    ResultFolder folder;
    Register known;
    for (const StoredFile& file : files) {
        if (const auto result = addResultFile(folder, known, file); !result) {
            folder.problems.append(result.problem());
        }
    }
    folder.sets.removeIf([](const ClassResults& each) { return each.learners.isEmpty(); });
    for (ClassResults& results : folder.sets) {
        QHash<QString, QString> keys;
        for (const MarkedSubmission& each : std::as_const(results.learners)) {
            keys.insert(each.submission.name, folded(each.submission.name));
        }
        std::ranges::stable_sort(results.learners, {}, [&](const MarkedSubmission& each) {
            return keys.value(each.submission.name);
        });
    }
    std::ranges::stable_sort(folder.sets, std::greater(),
                             [](const ClassResults& each) { return each.learners.size(); });
    return folder;
}

} // namespace hitbox
