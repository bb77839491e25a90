#include "widgets/teach/mark_model.h"

#include "core/topics/explanation.h"
#include "widgets/look/theme.h"
#include "widgets/teach/class_document.h"

#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// So that the names keep their room.
QString onTwoLines(QString title)
{
    qsizetype best = -1;
    for (qsizetype at = title.indexOf(u' '); at >= 0; at = title.indexOf(u' ', at + 1)) {
        best = best < 0 || std::abs(2 * at - title.size()) < std::abs(2 * best - title.size())
                   ? at
                   : best;
    }
    return best < 0 ? title : title.replace(best, 1, u'\n');
}

} // namespace

MarkModel::MarkModel(ClassDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &ClassDocument::changed, this, &MarkModel::refresh);
    connect(&document, &ClassDocument::checked, this, &MarkModel::refresh);
    refresh();
}

void MarkModel::refresh()
{
    const MarkBook& book = m_document.book();
    QStringList names;
    bool hasCode = false;
    bool hasResults = false;
    bool hasFunctions = false;
    for (const Learner& learner : book.learners) {
        names.append(learner.name);
        hasCode = hasCode || !learner.work.isEmpty() || !learner.rulings.isEmpty();
        hasResults = hasResults || !learner.results.isEmpty();
        hasFunctions = hasFunctions || !learner.function().isEmpty();
    }
    m_criteria = hasCode ? book.assignment.columns() : QList<Assignment::Column>();
    QStringList titles{phrase("Check", "Learner").toString()};
    for (const Assignment::Column& column : std::as_const(m_criteria)) {
        titles.append(onTwoLines(column.title.toString()));
    }
    const auto addColumn = [&titles](bool isThere, const Text& title) {
        titles += isThere ? QStringList{title.toString()} : QStringList();
        return isThere ? static_cast<int>(titles.size()) - 1 : -1;
    };
    m_questionsColumn = addColumn(hasResults, phrase("Marking", "Questions"));
    m_functionColumn = addColumn(hasFunctions, phrase("Results", "Function"));
    addColumn(true, phrase("Marking", "Mark"));

    if (names != m_names || titles != m_titles) {
        beginResetModel();
        m_names = names;
        m_titles = titles;
        endResetModel();
    } else if (!names.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void MarkModel::overrule(const QModelIndex& index)
{
    const QString column = criterionAt(index.column());
    if (column.isEmpty()) {
        return;
    }
    const MarkedLearner marked = m_document.marked(index.row());
    const std::optional<bool> labs =
        marked.work ? marked.work->cells.value(column).holds : std::nullopt;
    const bool next = !marked.holds(column).value_or(false);
    const bool isRoundDone = marked.learner.rulings.contains(column) && (labs || next);
    m_document.editLearner(marked.learner.name, [&](Learner& learner) {
        if (isRoundDone) {
            learner.rulings.remove(column);
        } else {
            learner.rulings.insert(column, next);
        }
    });
}

int MarkModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_names.size());
}

int MarkModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
}

QVariant MarkModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return index.column() == 0 ? QVariant() : QVariant(Qt::AlignCenter);
    }
    if (index.row() >= m_document.book().learners.size()) {
        return {};
    }
    const MarkedLearner marked = m_document.marked(index.row());
    const Learner& learner = marked.learner;
    if (const QString column = criterionAt(index.column()); !column.isEmpty()) {
        if (role == isRuledRole) {
            return learner.rulings.contains(column);
        }
        const bool isWaiting = !marked.work && m_document.codeOf(learner.work);
        return answerData(marked.holds(column), isWaiting,
                          marked.work ? marked.work->cells.value(column).symptom : QString(), role);
    }
    if (index.column() == m_questionsColumn) {
        return role == Qt::DisplayRole ? marked.score() : QVariant();
    }
    if (index.column() == m_functionColumn) {
        const bool isAsked = role == Qt::DisplayRole || role == Qt::ToolTipRole ||
                             role == Qt::AccessibleTextRole || role == holdsRole;
        if (!isAsked || learner.function().isEmpty()) {
            return {};
        }
        const CheckedWork work =
            m_document.works().value(workIdOf(handInOfFunction(learner.function())));
        return answerData(work.isRight, work.language.isEmpty(), work.message, role);
    }
    return index.column() == 0 ? nameData(marked, role) : markData(marked, role);
}

QVariant MarkModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole &&
        !criterionAt(section).isEmpty()) {
        return Qt::convertFromPlainText(m_criteria[section - 1].demand.toString());
    }
    if (role == Qt::TextAlignmentRole) {
        return QVariant((section == 0 ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignBottom);
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section)
                                                                    : QVariant();
}

QVariant MarkModel::nameData(const MarkedLearner& marked, int role) const
{
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Learner& learner = marked.learner;
    Text note;
    if (learner.hasNewVersion) {
        note = phrase("Marking", "new version");
    } else if (learner.programs.size() > 1) {
        note = phrase("Marking", "%1 programs").with(learner.programs.size());
    } else if (learner.programs.isEmpty() && !m_criteria.isEmpty()) {
        note = phrase("Marking", "no code");
    } else if (!learner.comment.trimmed().isEmpty()) {
        note = phrase("Marking", "with a comment");
    }
    return note.isEmpty() ? learner.name : symbols("%1 · %2", learner.name, note).toString();
}

QVariant MarkModel::answerData(std::optional<bool> holds, bool isWaiting, const QString& words,
                               int role)
{
    const QString unknown = isWaiting ? u"…"_s : u"?"_s;
    switch (role) {
    case holdsRole:
        return holds ? QVariant(*holds) : QVariant();
    case Qt::DisplayRole:
        return holds ? QString() : unknown;
    case Qt::AccessibleTextRole:
        return holds ? yesOrNo(*holds).toString() : unknown;
    case Qt::ToolTipRole:
        return words.isEmpty() ? QVariant() : Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal);
    default:
        return {};
    }
}

/// A proposal is in brackets, until the teacher has taken it or given another.
QVariant MarkModel::markData(const MarkedLearner& marked, int role)
{
    const bool isGiven = marked.learner.mark.has_value();
    if (role == Qt::FontRole) {
        return Theme::current().font(isGiven ? Face::Strong : Face::Body);
    }
    const std::optional<Decimal> mark = role == Qt::DisplayRole ? marked.mark() : std::nullopt;
    return mark ? symbols(isGiven ? "%1" : "(%1)", *mark).toString() : QVariant();
}

} // namespace hitbox
