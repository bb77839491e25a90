#pragma once

#include "core/text/text.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace hitbox {

/// A message that floats over the bottom of its parent, so that nothing moves to make room for it.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    /// Stays until it is closed, or the user does something else that raises no new problem.
    void showProblem(const Text& text);
    /// Goes away by itself.
    void showDone(const Text& text);
    /// Leaves the right-hand side of its parent in view.
    void keepToTheLeft() { m_share = 0.6; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const Text& text, bool isProblem);
    void place();

    QLabel* m_label;
    QTimer m_expiry;
    Text m_text;
    double m_share = 1; ///< Of its parent's width.
    bool m_isProblem = false;
    bool m_outdated = false; ///< Another action has begun since the problem.
};

} // namespace hitbox
