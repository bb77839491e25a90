#pragma once

#include "core/topics/code/code.h"

#include <QWidget>

namespace hitbox {

class CardBoard;
class CodeEditor;
class Lab;
class LessonStrip;

/// The last page of a lesson: what was learned, and the code that was written in it, to take away.
class LessonEnd : public QWidget {
    Q_OBJECT

public:
    LessonEnd(Lab& lab, const LessonStrip& strip, QWidget* parent = nullptr);

    /// `next` says what comes after this lesson.
    void sumUp(const Text& next, Course::Library library);
    QWidget* firstInput() const { return m_onwardButton; }
    /// Null if the lesson has no code.
    QAction* saveAction() const;

signals:
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    QWidget* newCodeSide();
    void save();

    const LessonStrip& m_strip;
    CardBoard* m_summary;
    CodeEditor* m_code;
    QAction* m_onward;
    QAction* m_save;
    QWidget* m_onwardButton = nullptr;
    QWidget* m_codeSide = nullptr;
    Dialect m_dialect = Dialect::JavaScript;
};

} // namespace hitbox
