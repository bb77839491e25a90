#pragma once

#include "core/marking/mark_book.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace hitbox {

class ClassDocument;
class NumberField;

/// The class's assignment: its text, what it is marked on, and the scale of the marks.
class AssignmentForm : public QWidget {
    Q_OBJECT

public:
    explicit AssignmentForm(ClassDocument& document, QWidget* parent = nullptr);

signals:
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    QLayout* newScaleRow();
    /// From then on it is the teacher's own assignment, in the words that they see now.
    void change(const std::function<void(Assignment&)>& edit, const QString& field = {});
    void choose(int index);
    void saveForLearners();
    void refresh();

    ClassDocument& m_document;
    QComboBox* m_choice;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QList<QCheckBox*> m_criteria;
    QList<QLineEdit*> m_own; ///< One for each number. Those in use are shown, and one more.
    NumberField* m_lowest;
    NumberField* m_highest;
};

} // namespace hitbox
