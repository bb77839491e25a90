#pragma once

#include "core/marking/class_file.h"
#include "core/marking/intake.h"
#include "widgets/workbench/job.h"

#include <QUndoStack>

#include <atomic>
#include <list>

namespace hitbox {

/// A mark book with its history, and the lab's findings, which it gathers in the background. Only
/// the book can be undone.
class ClassDocument : public QObject {
    Q_OBJECT

public:
    explicit ClassDocument(QObject* parent = nullptr);
    ~ClassDocument() override;

    const MarkBook& book() const { return m_book; }
    const CheckedWorks& works() const { return m_works; }
    MarkedLearner marked(qsizetype row) const { return {m_book, m_book.learners.at(row), m_works}; }
    QUndoStack& history() { return m_history; }

    /// One entry in the history. Edits in a row to the same `field`, as in typing, make one.
    void edit(const MarkBook& book, const QString& field = {});
    void editLearner(const QString& name, const std::function<void(Learner&)>& change,
                     const QString& field = {});
    void add(const Intake& intake);
    /// Marks another of this learner's programs.
    void pickProgram(const QString& name, const QString& program);
    /// With no history. The hand-ins are read again, if they are still where they were.
    void load(const StoredClass& stored);

    /// Null if it is no longer to be found.
    const HandIn* codeOf(const QString& work) const;
    qsizetype waiting() const { return m_checking.size(); }
    /// Checks what has not been checked, or was checked in another language.
    void checkWhatIsMissing();

signals:
    void changed();
    /// Another piece of work has been checked.
    void checked();

private:
    friend class BookEdit;

    void become(const MarkBook& book);
    void remember(const Intake& intake);
    void stopChecking();

    MarkBook m_book;
    CheckedWorks m_works;
    QUndoStack m_history;
    QHash<QString, HandIn> m_code; ///< By the id of each program in it.
    QSet<QString> m_checking;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
    std::list<Job> m_jobs;
};

/// The threads on which a class is checked, so that nothing else has to wait for it.
QThreadPool* markingThreads();

} // namespace hitbox
