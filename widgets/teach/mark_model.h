#pragma once

#include "core/marking/mark_book.h"

#include <QAbstractTableModel>

namespace hitbox {

class ClassDocument;

/// A row for each learner: the name, each criterion, the questions, the function and the mark.
class MarkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // Of a criterion or the function: whether it holds, if that is known; and whether that is the
    // teacher's word.
    static constexpr int holdsRole = Qt::UserRole;
    static constexpr int isRuledRole = Qt::UserRole + 1;

    MarkModel(ClassDocument& document, QObject* parent);

    /// Empty for a column that is no criterion.
    QString criterionAt(int column) const { return m_criteria.value(column - 1).id; }
    bool isFunction(int column) const { return column == m_functionColumn; }
    /// From the lab's word to the teacher's yes or no, and round to the lab's again.
    void overrule(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void refresh();

private:
    QVariant nameData(const MarkedLearner& marked, int role) const;
    static QVariant answerData(std::optional<bool> holds, bool isWaiting, const QString& words,
                               int role);
    static QVariant markData(const MarkedLearner& marked, int role);

    ClassDocument& m_document;
    // As at the last refresh, so that a view is told of every change in them.
    QStringList m_names;
    QList<Assignment::Column> m_criteria;
    QStringList m_titles;
    int m_questionsColumn = -1;
    int m_functionColumn = -1;
};

} // namespace hitbox
