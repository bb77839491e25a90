#pragma once

#include "widgets/export/worksheet.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace hitbox {

class ClassDocument;

/// A worksheet as it will be printed: the questions of the class code, or the teacher's scenes,
/// each of which can be given other words.
class WorksheetForm : public QWidget {
    Q_OBJECT

public:
    explicit WorksheetForm(ClassDocument& document, QWidget* parent = nullptr);

    void setQuestions(const QuestionSet& set);

signals:
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    void chooseScenes();
    void print();
    void refresh();
    void showQuestion();
    void showPages();

    ClassDocument& m_document;
    QuestionSet m_set;
    std::optional<Worksheet>
        m_plain;           ///< With the lab's own words. It is made when it is first shown.
    QList<Scene> m_scenes; ///< That it was made of.
    Worksheet m_worded;
    QListWidget* m_questions;
    QLineEdit* m_text;
    QLabel* m_pages;
    QAction* m_useCode;
};

} // namespace hitbox
