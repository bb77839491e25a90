#include "core/learning/class_results.h"

#include "core/checking/mistakes.h"
#include "core/files/csv.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "core/learning/keyword.h"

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

/// Of two files from one attempt, the one with more answers stays.
Text addLearner(ClassResults& results, MarkedSubmission marked)
{
    const Submission& handed = marked.submission;
    for (MarkedSubmission& other : results.learners) {
        const bool copy = handed.attempt.isEmpty() ? handed == other.submission
                                                   : handed.attempt == other.submission.attempt;
        if (copy) {
            if (marked.markings.size() > other.markings.size()) {
                std::swap(marked, other);
            }
            return aboutFile(marked.file,
                             phrase("Results", "It is the same work as %1, and is left out.")
                                 .with(QDir::toNativeSeparators(other.file)));
        }
    }
    const bool namesake = std::ranges::any_of(results.learners, [&](const MarkedSubmission& other) {
        return folded(other.submission.name) == folded(handed.name);
    });
    results.learners.append(marked);
    return namesake
               ? aboutFile(marked.file,
                           phrase("Results", "Another result has the name %1 too. Both are shown.")
                               .with(handed.name))
               : Text();
}

Text addResultFile(ResultFolder& folder, const QString& path, const QString& name)
{
    const auto bytes = readBytes(path, 1 << 20);
    const auto submission = bytes ? parseSubmission(*bytes) : bytes.problem();
    if (!submission) {
        return aboutFile(name, submission.problem());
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
    return addLearner(results, marked);
}

QStringList mistakeNames(const MarkedSubmission& learner)
{
    QStringList names;
    for (const Marking& marking : learner.markings) {
        if (const Mistake* mistake = mistakeWithId(marking.mistake)) {
            names.append(mistake->name.toString());
        }
    }
    names.removeDuplicates();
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

QList<CommonMistake> ClassResults::commonMistakes() const
{
    QList<CommonMistake> common;
    for (const Mistake& mistake : mistakes()) {
        const auto count = std::ranges::count_if(learners, [&](const MarkedSubmission& each) {
            return std::ranges::count(each.markings, mistake.id, &Marking::mistake) > 0;
        });
        if (count > 0) {
            common.append({mistake.id, static_cast<int>(count)});
        }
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
                                    << phrase("Check", "File").toString()};
    for (const MarkedSubmission& learner : learners) {
        QStringList row{learner.submission.name, classCode(set), QString::number(learner.score())};
        for (int index = 0; index < set.count; ++index) {
            row.append(index < learner.markings.size()
                           ? QString::number(learner.markings[index].right ? 1 : 0)
                           : QString());
        }
        rows.append(row << mistakeNames(learner).join(u" / "_s)
                        << QDir::toNativeSeparators(learner.file));
    }
    return csvText(rows);
}

ResultFolder readResultFolder(const QString& path)
{
    ResultFolder folder;
    for (const QString& file : filesUnder(path, {u"*."_s + resultSuffix})) {
        if (const Text problem = addResultFile(folder, file, QDir(path).relativeFilePath(file));
            !problem.isEmpty()) {
            folder.problems.append(problem);
        }
    }
    folder.sets.removeIf([](const ClassResults& each) { return each.learners.isEmpty(); });
    for (ClassResults& results : folder.sets) {
        std::ranges::stable_sort(results.learners, {}, [](const MarkedSubmission& each) {
            return folded(each.submission.name);
        });
    }
    std::ranges::stable_sort(folder.sets, std::greater(),
                             [](const ClassResults& each) { return each.learners.size(); });
    return folder;
}

} // namespace hitbox
