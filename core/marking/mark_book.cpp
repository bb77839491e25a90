#include "core/marking/mark_book.h"

#include "core/checking/report_output.h"
#include "core/files/csv.h"
#include "core/text/keyword.h"
#include "core/topics/explanation.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// So that "Group 2" comes before "Group 10".
QString sortingKeyOf(const QString& name)
{
    static const QRegularExpression piece(uR"((\d+)|\D+)"_s);
    QString key;
    for (const auto& match : piece.globalMatch(folded(name))) {
        key += match.hasCaptured(1) ? match.captured().rightJustified(12, u'0') : match.captured();
    }
    return key;
}

} // namespace

QString Learner::function() const
{
    const auto found = std::ranges::find_if(
        results, [](const MarkedSubmission& each) { return !each.submission.function.isEmpty(); });
    return found == results.end() ? QString() : found->submission.function;
}

qsizetype MarkBook::indexOf(const QString& name) const
{
    const auto found = std::ranges::find(learners, name, &Learner::name);
    return found == learners.end() ? -1 : found - learners.begin();
}

bool MarkBook::hasMarked(const Learner& learner) const
{
    return learner.mark && !learner.hasNewVersion &&
           learner.mark->toDouble() >= static_cast<double>(scale.least) &&
           learner.mark->toDouble() <= static_cast<double>(scale.most);
}

qsizetype MarkBook::markedCount() const
{
    return std::ranges::count_if(learners, [this](const Learner& each) { return hasMarked(each); });
}

void MarkBook::sortByName()
{
    QHash<QString, QString> keys;
    for (const Learner& learner : std::as_const(learners)) {
        keys.insert(learner.name, sortingKeyOf(learner.name));
    }
    std::ranges::stable_sort(learners, {},
                             [&keys](const Learner& each) { return keys.value(each.name); });
}

QList<ClassResults> MarkBook::results() const
{
    QList<ClassResults> sets;
    for (const Learner& learner : learners) {
        for (const MarkedSubmission& result : learner.results) {
            const QuestionSet& set = result.submission.set;
            const auto found = std::ranges::find(sets, set, &ClassResults::set);
            (found == sets.end() ? sets.emplaceBack(ClassResults{set, set.questions()}) : *found)
                .learners.append(result);
        }
    }
    std::ranges::stable_sort(sets, std::greater(),
                             [](const ClassResults& each) { return each.learners.size(); });
    return sets;
}

MarkedLearner::MarkedLearner(const MarkBook& inBook, const Learner& row, const CheckedWorks& works)
    : book(inBook), learner(row)
{
    const auto found = works.constFind(row.work);
    work = found == works.cend() ? nullptr : &*found;
}

std::optional<bool> MarkedLearner::holds(const QString& column) const
{
    if (learner.rulings.contains(column)) {
        return learner.rulings.value(column);
    }
    return work ? work->cells.value(column).holds : std::nullopt;
}

QList<std::pair<Assignment::Column, CheckedWork::Cell>> MarkedLearner::faults() const
{
    QList<std::pair<Assignment::Column, CheckedWork::Cell>> all;
    for (const Assignment::Column& column : book.assignment.columns()) {
        if (work && holds(column.id) == false && work->cells.value(column.id).holds == false) {
            all.append({column, work->cells.value(column.id)});
        }
    }
    return all;
}

bool MarkedLearner::hasFault(const QString& fault) const
{
    return std::ranges::any_of(faults(),
                               [&](const auto& each) { return each.second.fault == fault; });
}

std::optional<Decimal> MarkedLearner::proposedMark() const
{
    const QList<Assignment::Column> columns = book.assignment.columns();
    const auto isRuled = [this](const Assignment::Column& column) {
        return learner.rulings.contains(column.id);
    };
    if (columns.isEmpty() ||
        (holds(wordsOf(Criterion::Runs).id) != true && !std::ranges::all_of(columns, isRuled))) {
        return std::nullopt;
    }
    const Coord met = std::ranges::count_if(
        columns, [this](const auto& column) { return holds(column.id) != false; });
    constexpr Coord longestScaleWithTenths = 20;
    const Coord span = book.scale.most - book.scale.least;
    const Coord unit = span <= longestScaleWithTenths ? 10 : 1;
    const Coord mark =
        unit * book.scale.least + (2 * unit * span * met + columns.size()) / (2 * columns.size());
    return mark % unit == 0 ? Decimal{mark / unit} : Decimal{mark, 1};
}

bool MarkedLearner::needsTheTeachersEye() const
{
    if (learner.mark) {
        return !book.hasMarked(learner);
    }
    return learner.hasNewVersion ||
           (work && std::ranges::any_of(book.assignment.columns(), [this](const auto& column) {
                return !holds(column.id).has_value();
            }));
}

QString MarkedLearner::score() const
{
    int right = 0;
    int asked = 0;
    for (const MarkedSubmission& result : learner.results) {
        right += result.score();
        asked += result.submission.set.count;
    }
    return asked == 0 ? QString() : u"%1/%2"_s.arg(right).arg(asked);
}

QList<SharedFault> sharedFaults(const MarkBook& book, const CheckedWorks& works)
{
    QMap<QString, QStringList> learners;
    for (const Learner& learner : book.learners) {
        for (const auto& [column, cell] : MarkedLearner(book, learner, works).faults()) {
            if (QStringList& names = learners[cell.fault]; !names.endsWith(learner.name)) {
                names.append(learner.name);
            }
        }
    }
    QList<SharedFault> all;
    for (const auto& [fault, names] : learners.asKeyValueRange()) {
        all.append({fault, names});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const SharedFault& each) { return each.learners.size(); });
    return all;
}

QByteArray marksCsv(const MarkBook& book, const CheckedWorks& works)
{
    const QList<Assignment::Column> columns = book.assignment.columns();
    const qsizetype released = checkColumns().size();
    QStringList heading = checkColumns();
    for (const Assignment::Column& column : columns) {
        heading.append((column.criterion ? column.title : column.demand).toString());
    }
    // A score such as 4/5 would be taken for a date.
    for (const Text& title :
         {phrase("Marking", "Questions right"), phrase("Marking", "Proposed mark"),
          phrase("Marking", "Mark"), phrase("Marking", "Comment")}) {
        heading.append(title.toString());
    }
    QList<QStringList> rows{heading};
    for (const Learner& learner : book.learners) {
        const MarkedLearner marked(book, learner, works);
        QStringList row = marked.work ? marked.work->csvCells : QStringList();
        row.resize(released);
        row[0] = learner.name;
        for (const Assignment::Column& column : columns) {
            const std::optional<bool> holds = marked.holds(column.id);
            row.append(holds ? yesOrNo(*holds).toString() : u"?"_s);
        }
        row.append(marked.score().section(u'/', 0, 0));
        for (const std::optional<Decimal>& mark : {marked.proposedMark(), learner.mark}) {
            row.append(mark ? verbatim(*mark).toString() : QString());
        }
        rows.append(row << learner.comment);
    }
    return csvText(rows);
}

} // namespace hitbox
