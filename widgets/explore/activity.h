#pragma once

#include "core/scene/scene.h"

#include <QWidget>

class QMenu;

namespace hitbox {

class Lab;
class Notice;

/// What fills the window under the menus. The menus are filled afresh for the one on show.
class Activity : public QWidget {
    Q_OBJECT

public:
    explicit Activity(QWidget* parent = nullptr);

    virtual const Lab& lab() const = 0;
    virtual Notice& notice() const = 0;
    /// Where the keyboard starts. It is no focus proxy, since in Qt 6.4 Tab would then skip the
    /// controls before it.
    virtual QWidget* firstInput() const = 0;

    virtual void fillEditMenu(QMenu& menu) const = 0;
    /// Also gives the menu its title.
    virtual void fillOwnMenu(QMenu& menu) const = 0;
    virtual void fillViewMenu(QMenu& menu) const = 0;

signals:
    void exploreAsked(const hitbox::Scene& scene);
};

} // namespace hitbox
