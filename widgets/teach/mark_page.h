#pragma once

#include "core/text/text.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace hitbox {

class ClassDocument;
class ClassFiles;
class LearnerPane;
class MarkModel;
class MarkTable;

/// The table of a class, and beside it the learner whose row is chosen.
class MarkPage : public QWidget {
    Q_OBJECT

public:
    MarkPage(ClassDocument& document, const ClassFiles& files, QWidget* parent = nullptr);

    QWidget* firstInput() const;
    LearnerPane& learner() const { return *m_learner; }

private:
    QWidget* newTableSide();
    void refresh();
    void listFilters();
    void applyFilter();
    void choose(int row);
    void goOn();

    ClassDocument& m_document;
    const ClassFiles& m_files;
    MarkModel* m_model;
    MarkTable* m_table;
    LearnerPane* m_learner;
    QComboBox* m_filter;
    QLabel* m_status;
    QPlainTextEdit* m_problems;
    QWidget* m_empty;
    QWidget* m_filled = nullptr;
    int m_column = 0;
};

} // namespace hitbox
