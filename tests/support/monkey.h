#pragma once

#include "core/activities/dice.h"
#include "tests/support/lab_window.h"

namespace hitbox::test {

/// Uses the window at random, and finds its own way out of the menus and dialogs that come up.
class Monkey : public QObject {
    Q_OBJECT

public:
    Monkey(LabWindow& lab, Coord seed);

    /// Sends one event.
    void act();
    /// The last few, for a failure's message.
    QString trail() const { return m_trail.join(QStringLiteral(", ")); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPoint target();
    void useButton();
    void useKey();
    void changeSetting();
    void passTime();
    void leave(QWidget& transient);
    void note(const QString& event);

    LabWindow& m_lab;
    Dice m_dice;
    QPoint m_pointer{1, 1};
    bool m_held = false;
    QStringList m_trail;
};

} // namespace hitbox::test
