#pragma once

#include "core/scene/scene.h"
#include "core/topics/code/code.h"

namespace hitbox {

// Pieces that every exported program is made of.

/// Spells a shape's fill in the program's own terms.
using Colouring = QString (*)(quint32 colour);

/// As in "#7696de", which p5.js and pygame both take.
QString quotedColour(quint32 colour);

/// How a library clears the screen, writes a number, and reads the mouse and the arrow keys: values
/// for a listing or a template, with the names in them translated.
QHash<QString, QString> libraryWords(Course::Library library);

struct ProgramStyle {
    Dialect dialect = Dialect::JavaScript;
    Colouring colouring = nullptr;
    bool inGame = false; ///< Shapes have speeds.
    Course::Library library = Course::Library::P5;
};

/// "new Ball(10, 20, 5, …)". Without a colour of its own, the first shape is blue and any other
/// beige.
QString constructionOf(const Shape& shape, bool isFirst, const ProgramStyle& style);

/// The same as one line of a list, with the shape's name as its comment.
QString listItemOf(const Shape& shape, bool isFirst, const ProgramStyle& style);

/// An object of the program, with a figure of its kind.
struct Operand {
    QString name;
    AnyFigure kind;
};

struct PairTest {
    QStringList functions; ///< Its source, and that of its helpers, which other tests may share.
    QString call;          ///< Over several lines, of which the first stands `depth` blocks deep.
};

PairTest pairTestOf(const Operand& a, const Operand& b, TouchRule rule, Dialect dialect, int depth);

} // namespace hitbox
