#pragma once

#include "widgets/model/lab.h"
#include "widgets/model/preferences.h"

#include <QWidget>

namespace hitbox {

/// The live code line, with the choice of its language and a button to copy it.
class CodeBar : public QWidget {
    Q_OBJECT

public:
    /// `unfolded` is the checkable action that shows the line.
    CodeBar(Lab& lab, Preferences& preferences, QAction* unfolded, QWidget* parent = nullptr);

    QAction* copyAction() const { return m_copy; }

signals:
    void copied();

private:
    QAction* m_copy;
};

} // namespace hitbox
