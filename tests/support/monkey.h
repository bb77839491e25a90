#pragma once

#include "core/activities/dice.h"
#include "tests/support/lab_window.h"

namespace hitbox::test {

/// Uses the window at random: also its menus, each button of its dialogs, and files. Those are all
/// in the window's own temporary folder.
class Monkey : public QObject {
    Q_OBJECT

public:
    /// Of every thousand events, `withFiles` open, save, drop or change a file.
    Monkey(LabWindow& lab, Coord seed, int withFiles);

    /// Sends one event.
    void act();
    /// The last few, for a failure's message.
    QString trail() const { return m_trail.join(QStringLiteral(", ")); }
    /// How often each was pressed, by its words.
    const QHash<QString, int>& pressed() const { return m_pressed; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPoint target();
    void useButton();
    void useKey();
    void changeSetting();
    void passTime();
    void useFile();
    void pickFile(QWidget& dialog);
    void pressButtonOf(QWidget& dialog);
    void leave(QWidget& transient);
    void note(const QString& event);

    LabWindow& m_lab;
    Dice m_dice;
    int m_withFiles;
    QStringList m_files;
    QHash<QString, int> m_pressed;
    QPoint m_pointer{1, 1};
    bool m_held = false;
    QStringList m_trail;
};

} // namespace hitbox::test
