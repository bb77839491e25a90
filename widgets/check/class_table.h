#pragma once

#include "core/checking/batch.h"
#include "widgets/workbench/job.h"

#include <QWidget>
#include <map>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QTreeWidget;

namespace hitbox {

/// Checks the games of a class, and shows a row for each learner, grouped by mistake.
class ClassTable : public QWidget {
    Q_OBJECT

public:
    explicit ClassTable(QWidget* parent = nullptr);
    ~ClassTable() override;

    /// A folder or a zip.
    void open(const QString& path, const QString& assignment = {});

    QAction* openAction() const { return m_open; }
    QAction* openZipAction() const { return m_openZip; }
    QAction* csvAction() const { return m_csv; }

signals:
    void chosen(const hitbox::FileReport& file);
    /// No learner is chosen any more.
    void cleared();
    void refused(const hitbox::Text& reason);

private:
    void check(const QString& path, const Result<ClassWork>& work);
    QWidget* newChoices();
    void showChoices();
    void pickProgram(const QString& program);
    void fillTree();
    void stop();
    void add(qsizetype index);
    void showProgress();
    void exportCsv();

    QAction* m_open;
    QAction* m_openZip;
    QAction* m_cancel;
    QAction* m_csv;
    QProgressBar* m_progress;
    QTreeWidget* m_tree;
    QComboBox* m_assignments;
    QComboBox* m_programs; ///< Of the learner who is chosen.
    QLabel* m_remarks;
    QWidget* m_empty;
    QWidget* m_filled = nullptr;
    QFormLayout* m_choices = nullptr;
    QString m_path;
    QList<HandIn> m_handIns;
    QList<FileReport> m_files; ///< In the same order, as far as they are checked.
    qsizetype m_chosen = -1;
    std::shared_ptr<std::atomic_bool> m_cancelled; ///< Null while nothing runs.
    Job m_job;
    std::map<qsizetype, Job> m_rechecks; ///< By learner.
};

} // namespace hitbox
