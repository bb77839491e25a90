#pragma once

#include "core/projects/project.h"

#include <QWidget>

namespace hitbox {

/// For the empty page: a few small broken games of the lab's own, one for each library.
class Invitation : public QWidget {
    Q_OBJECT

public:
    explicit Invitation(QWidget* parent = nullptr);

signals:
    void chosen(const hitbox::Project& game);
};

} // namespace hitbox
