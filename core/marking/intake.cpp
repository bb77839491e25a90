#include "core/marking/intake.h"

#include "core/files/text_file.h"
#include "core/projects/class_layout.h"
#include "core/projects/file_names.h"
#include "core/text/keyword.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// "ana.py" and "Ana.zip" are both Ana's.
QString withoutEnding(const QString& name)
{
    return isCodeName(name) || isZipName(name) ? nameAsMeant(name).section(u'.', 0, -2) : name;
}

/// A late hand-in comes by itself: a file, or a folder or zip with one game at its top.
std::optional<HandIn> asOneLearner(const QString& path)
{
    const auto entries = isContainer(path) ? entriesIn(path) : QList<StoredEntry>();
    const auto startsAGame = [](const LearnersEntries& each) {
        return each.isLooseFile && isCodeName(each.learner) && isUsualStart(stemOf(each.learner));
    };
    if (!entries || (isContainer(path) && std::ranges::none_of(byLearner(*entries), startsAGame))) {
        return std::nullopt;
    }
    HandIn handIn = readHandIn(path);
    const auto isRival = [](const Program& program) { return !isSetAside(program.name); };
    if (std::ranges::count_if(handIn.programs, isRival) > 1) {
        return std::nullopt;
    }
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool isNamedByFolder = !isContainer(path) && isUsualStart(stemOf(file.fileName()));
    handIn.name = isNamedByFolder ? file.dir().dirName() : file.fileName();
    handIn.entries = *entries;
    return handIn;
}

QList<StoredFile> resultFilesOf(const HandIn& handIn)
{
    const auto read = readEntries(handIn.entries, [](const QString& name) {
        return mayBeResult(name) ? resultFileLimit : 0;
    });
    QList<StoredFile> files = read ? *read : QList<StoredFile>();
    files.removeIf([](const StoredFile& file) { return !mayBeResult(file.name); });
    for (StoredFile& file : files) {
        file.name = handIn.isLooseFile ? handIn.name : handIn.name + u'/' + file.name;
    }
    return files;
}

void addArrivalsOf(Intake& intake, const HandIn& handIn, const QList<MarkedSubmission>& results,
                   bool hadResultFile)
{
    const bool isAllResults =
        hadResultFile && std::ranges::all_of(handIn.entries, [](const StoredEntry& entry) {
            return entry.name.endsWith(u'/') || mayBeResult(entry.name);
        });
    const auto isOfAnother = [&](const MarkedSubmission& each) {
        return each.submission.name != results.first().submission.name;
    };
    if (handIn.project() || !hadResultFile ||
        (!isAllResults && std::ranges::none_of(results, isOfAnother))) {
        intake.arrivals.append({handIn.name, handIn, results});
    } else if (!handIn.isLooseFile && !results.isEmpty() &&
               std::ranges::none_of(results, isOfAnother)) {
        intake.arrivals.append({handIn.name, std::nullopt, results});
    } else {
        for (const MarkedSubmission& result : results) {
            intake.arrivals.append({result.submission.name, std::nullopt, {result}});
        }
    }
}

bool hasTeachersWork(const Learner& learner)
{
    return learner.mark || !learner.rulings.isEmpty() || !learner.comment.isEmpty();
}

/// Of two to one class code, the one with more answers stays, and of equals the later.
void addResult(Learner& learner, const MarkedSubmission& result)
{
    const auto same = std::ranges::find(learner.results, result.submission.set,
                                        [](const auto& each) { return each.submission.set; });
    if (same == learner.results.end()) {
        learner.results.append(result);
    } else if (result.markings.size() >= same->markings.size()) {
        *same = result;
    }
}

void addCode(Learner& learner, HandIn code, const Intake& intake)
{
    // A download that comes again keeps the program that the teacher picked.
    if (HandIn picked = code; picked.pick(learner.programs.value(0)) &&
                              workIdOf(picked) == learner.work &&
                              picked.programs.size() == learner.programs.size()) {
        code = picked;
    }
    if (!code.project() && !learner.programs.isEmpty()) {
        return; // A download with no code of theirs takes none away.
    }
    const QString work = workIdOf(code);
    learner.hasNewVersion =
        learner.hasNewVersion || (work != learner.work && hasTeachersWork(learner));
    learner.work = work;
    learner.source = intake.source;
    learner.folder = intake.folder;
    learner.programs.clear();
    for (const Program& program : code.project() ? code.programs : QList<Program>()) {
        learner.programs.append(program.name);
    }
    learner.remarks.clear();
    for (const Text& remark : std::as_const(code.remarks)) {
        learner.remarks.append(oneLine(remark.toString(), 300));
    }
}

/// Finds each arrival's row, without a search through all the others.
class RowFinder {
public:
    explicit RowFinder(MarkBook& book) : m_book(book)
    {
        for (qsizetype row = 0; row < book.learners.size(); ++row) {
            note(row);
        }
    }

    Learner& rowFor(const Arrival& arrival)
    {
        const QString key = folded(withoutEnding(arrival.name));
        qsizetype row =
            arrival.code ? -1 : m_byAttempt.value(arrival.results.first().submission.attempt, -1);
        for (const qsizetype named : row < 0 ? m_byName.value(key) : QList<qsizetype>()) {
            row = row < 0 && isFreeFor(named, arrival) ? named : row;
        }
        if (row < 0) {
            QString name = oneLine(withoutEnding(arrival.name), 100);
            for (int number = 2; m_names.contains(name); ++number) {
                name = u"%1 (%2)"_s.arg(oneLine(withoutEnding(arrival.name), 100),
                                        QString::number(number));
            }
            row = m_book.learners.size();
            m_book.learners.append({name, {key}});
            note(row);
        }
        if (arrival.code) {
            m_withNewCode.insert(row);
        }
        return m_book.learners[row];
    }

private:
    void note(qsizetype row)
    {
        const Learner& learner = m_book.learners[row];
        m_names.insert(learner.name);
        for (const QString& name : learner.knownAs) {
            m_byName[name].append(row);
        }
        for (const MarkedSubmission& result : learner.results) {
            if (!result.submission.attempt.isEmpty()) {
                m_byAttempt.insert(result.submission.attempt, row);
            }
        }
    }

    /// Two games in one download, or two attempts at one class code, are of namesakes.
    bool isFreeFor(qsizetype row, const Arrival& arrival) const
    {
        if (arrival.code) {
            return !m_withNewCode.contains(row);
        }
        const Submission& arriving = arrival.results.first().submission;
        return std::ranges::none_of(
            m_book.learners[row].results, [&](const MarkedSubmission& each) {
                return each.submission.set == arriving.set && each.submission != arriving;
            });
    }

    MarkBook& m_book;
    QSet<QString> m_names;
    QHash<QString, QList<qsizetype>> m_byName;
    QHash<QString, qsizetype> m_byAttempt;
    QSet<qsizetype> m_withNewCode;
};

} // namespace

Result<Intake> readIntake(const QString& path, const QString& folder)
{
    const auto one = asOneLearner(path);
    const auto work = one ? ClassWork{{*one}} : readClass(path, folder);
    if (!work) {
        return aboutFile(path, work.problem());
    }
    Intake intake{QFileInfo(path).absoluteFilePath(), work->assignment, work->assignments};
    QList<StoredFile> files;
    QHash<QString, qsizetype> owners;
    QSet<qsizetype> withResultFile;
    for (qsizetype index = 0; index < work->handIns.size(); ++index) {
        for (const StoredFile& file : resultFilesOf(work->handIns[index])) {
            files.append(file);
            owners.insert(file.name, index);
            if (hasResultName(file.name) || (file.bytes && parseSubmission(*file.bytes))) {
                withResultFile.insert(index);
            }
        }
    }
    const ResultFolder marked = markResultFiles(files);
    QHash<qsizetype, QList<MarkedSubmission>> results;
    for (const ClassResults& set : marked.sets) {
        for (const MarkedSubmission& result : set.learners) {
            results[owners.value(result.file)].append(result);
        }
    }
    for (qsizetype index = 0; index < work->handIns.size(); ++index) {
        addArrivalsOf(intake, work->handIns[index], results.value(index),
                      withResultFile.contains(index));
    }
    intake.problems = marked.problems;
    return intake;
}

Intake resultsIn(const QString& folder)
{
    const ResultFolder marked = readResultFolder(folder);
    Intake intake{.problems = marked.problems};
    for (const ClassResults& set : marked.sets) {
        for (const MarkedSubmission& result : set.learners) {
            intake.arrivals.append({result.submission.name, std::nullopt, {result}});
        }
    }
    return intake;
}

MarkBook withArrivals(MarkBook book, const Intake& intake)
{
    RowFinder rows(book);
    for (const Arrival& arrival : intake.arrivals) {
        Learner& learner = rows.rowFor(arrival);
        if (arrival.code) {
            addCode(learner, *arrival.code, intake);
        }
        for (const MarkedSubmission& result : arrival.results) {
            addResult(learner, result);
        }
    }
    book.sortByName();
    return book;
}

Result<MarkBook> withLearnerRenamed(MarkBook book, const QString& from, const QString& to)
{
    const qsizetype own = book.indexOf(from);
    const qsizetype other = from == to ? -1 : book.indexOf(to);
    if (own < 0 || to.isEmpty()) {
        return phrase("Dialog", "Type a name.");
    }
    book.learners[own].name = to;
    book.learners[own].knownAs.append(folded(to));
    if (other >= 0) {
        const bool ownCounts =
            !book.learners[own].work.isEmpty() || hasTeachersWork(book.learners[own]);
        const Learner added = book.learners[ownCounts ? other : own];
        Learner& kept = book.learners[ownCounts ? own : other];
        const qsizetype results = kept.results.size() + added.results.size();
        for (const MarkedSubmission& result : added.results) {
            addResult(kept, result);
        }
        if (!added.work.isEmpty() || hasTeachersWork(added) || kept.results.size() < results) {
            return phrase(
                       "Marking",
                       "Another row has the name %1, with work of its own. Give this one another name.")
                .with(to);
        }
        kept.knownAs += added.knownAs;
        book.learners.removeAt(ownCounts ? other : own);
    }
    book.sortByName();
    return book;
}

} // namespace hitbox
