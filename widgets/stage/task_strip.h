#pragma once

#include "core/text/text.h"

#include <QWidget>

class QHBoxLayout;
class QScrollArea;

namespace hitbox {

class CardBoard;
class Lab;

struct Remark {
    enum class Kind : std::uint8_t { Caption, Task, Code, Note, Hint, Right, Wrong };

    Kind kind = Kind::Task;
    Text text;
    Text headline;
};

/// What to do and how it went, over a row of buttons. It keeps room for what it may come to
/// say, so that the canvas under it holds still.
class TaskStrip : public QWidget {
    Q_OBJECT

public:
    explicit TaskStrip(Lab& lab, QWidget* parent = nullptr);

protected:
    virtual QList<Remark> remarks() const = 0;
    /// Each may come under the task, in the place of a hint or a result that is there now.
    virtual QList<Remark> comingRemarks() const = 0;
    /// To be called when remarks() has changed. Has a screen reader say the last one.
    void showRemarks();
    QHBoxLayout& buttons() const { return *m_buttons; }

private:
    CardBoard* m_board;
    QScrollArea* m_scroll;
    QHBoxLayout* m_buttons;
};

} // namespace hitbox
