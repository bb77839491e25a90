#pragma once

#include "core/marking/mark_book.h"

#include <QWidget>

class QStackedWidget;
class QTreeWidget;

namespace hitbox {

class Canvas;
class ClassDocument;
class EvidenceView;
class QuestionStrip;
class Stage;

/// For the projector, with no names: the commonest faults, and how the answers to each question
/// were spread.
class DiscussPage : public QWidget {
    Q_OBJECT

public:
    DiscussPage(ClassDocument& document, Stage& stage, Canvas& canvas, QWidget* parent = nullptr);

    QWidget* firstInput() const;

signals:
    void playAsked(const QString& work);

private:
    /// A row of the list: a fault, a question, or one answer to a question.
    struct Item {
        Text title;
        qsizetype count = 0;
        qsizetype of = 0;
        bool isRight = false;
        std::optional<Question> question;
        QString answer;
        QString work;      ///< Of a game that has the fault,
        QString criterion; ///< and where that shows.
        QList<Item> answers;
    };

    QList<Item> faultItems() const;
    static Item questionItem(const ClassResults& results, int index, bool withCode);
    void fill();
    void showItem();

    ClassDocument& m_document;
    QTreeWidget* m_list;
    QStackedWidget* m_views;
    QuestionStrip* m_strip;
    EvidenceView* m_evidence;
    QAction* m_play;
    QList<Item> m_items;
    QString m_shownWork;
};

} // namespace hitbox
