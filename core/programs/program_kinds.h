#pragma once

#include "core/scene/any_figure.h"
#include "core/topics/code/code.h"

#include <QStringList>

namespace hitbox {

/// How one kind of shape is written in an exported program. The code is for ProgramTemplate to fill
/// in, and `$self` is `this` or `self`.
struct ProgramKind {
    Text className;
    Text listName;
    QStringList sizes;      ///< Its numbers after x and y.
    QStringList sizeValues; ///< What those are for this figure.
    QString arguments;      ///< For a collision test.
    QString corners;        ///< For a test that takes a list of them.
    QString left;
    QString right;
    QString top;
    QString bottom;
    QString drawInP5;
    QString drawInPyxel;
    QString drawInPygame;

    const QString& drawIn(Course::Library library) const
    {
        if (library == Course::Library::P5) {
            return drawInP5;
        }
        return library == Course::Library::Pygame ? drawInPygame : drawInPyxel;
    }
};

ProgramKind programKindOf(const AnyFigure& figure, bool inGame,
                          Dialect dialect = Dialect::JavaScript);

} // namespace hitbox
