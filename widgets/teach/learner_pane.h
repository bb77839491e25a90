#pragma once

#include "core/marking/mark_book.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace hitbox {

class ClassDocument;
class EvidenceView;

/// One learner's evidence, with the teacher's comment and mark.
class LearnerPane : public QWidget {
    Q_OBJECT

public:
    explicit LearnerPane(ClassDocument& document, QWidget* parent = nullptr);

    /// With the fault of this criterion if it has one, and else with their first.
    void showLearner(const QString& name, const QString& criterion);
    const QString& name() const { return m_name; }
    void startMark(const QString& digit);
    void openFunction();
    /// Gives the mark on show, which may be the proposal, and asks for the next learner.
    QAction* nextAction() const { return m_next; }
    QList<QAction*> rowActions() const { return {m_play, m_function, m_share, m_rename, m_remove}; }

signals:
    void nextAsked();
    void renamed(const QString& name);
    void playAsked(const QString& work);
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    void connectActions();
    CheckedWork::Cell shownCell(const MarkedLearner& marked, QString& criterion) const;
    void refresh();
    /// False, with the reason, if what is typed is no mark.
    bool takeTypedMark();
    void shareComment();
    void rename();

    ClassDocument& m_document;
    QString m_name;
    QString m_criterion;
    QStringList m_sharing; ///< Those who have the fault on show.
    QLabel* m_title;
    QLabel* m_remarks;
    QComboBox* m_programs;
    EvidenceView* m_evidence;
    QPlainTextEdit* m_comment;
    QLineEdit* m_mark;
    QAction* m_play;
    QAction* m_function;
    QAction* m_share;
    QAction* m_rename;
    QAction* m_remove;
    QAction* m_next;
};

} // namespace hitbox
