#pragma once

#include "core/geometry/figures.h"

#include <QList>
#include <QString>

// Each runs an exported program with the mouse at each position in turn, and gives a 1 for each at
// which it drew red and a 0 for the others; or else what went wrong.

namespace hitbox::test {

/// With the real p5.js, in headless Chromium.
QString runSketch(const QString& source, const QList<Point>& positions);

/// What a script that comes after p5.js and the sketch puts in the title, between "RESULT " and "
/// END".
QString runInBrowser(const QString& source, const QString& driver,
                     const QList<Point>& positions = {});

/// With the real pygame.
QString runPygame(const QString& source, const QList<Point>& positions);

/// In CPython, against tests/doubles/pyxel.py.
QString runPyxel(const QString& source, const QList<Point>& positions);

} // namespace hitbox::test
