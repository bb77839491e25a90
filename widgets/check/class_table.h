#pragma once

#include "core/checking/batch.h"

#include <QDir>
#include <QWidget>

#include <thread>

class QProgressBar;
class QTreeWidget;

namespace hitbox {

/// Checks a folder of learners' code, and shows the results grouped by mistake.
class ClassTable : public QWidget {
    Q_OBJECT

public:
    explicit ClassTable(QWidget* parent = nullptr);
    ~ClassTable() override;

    QAction* openAction() const { return m_open; }
    QAction* csvAction() const { return m_csv; }

signals:
    void chosen(const QString& path);
    void refused(const hitbox::Text& reason);

private:
    void askForFolder();
    void stop();
    void add(qsizetype index);
    void showProgress();
    void exportCsv();

    QAction* m_open;
    QAction* m_cancel;
    QAction* m_csv;
    QProgressBar* m_progress;
    QTreeWidget* m_tree;
    QDir m_folder;
    QList<FileReport> m_files;
    std::shared_ptr<std::atomic_bool> m_cancelled; ///< Null while nothing runs.
    std::thread m_thread;
};

} // namespace hitbox
