#pragma once

#include <QImage>
#include <QPainterPath>
#include <QTransform>

#include <memory>
#include <optional>

// What a game draws, whichever library it uses. core/engine/drivers/games.md has the format.

namespace hitbox::games {

struct Texture;

struct Draw {
    enum class Kind : std::uint8_t { Rectangle, Oval, Path, Image, Text, Clear };

    Kind kind = Kind::Rectangle;
    int callStack = 0;   ///< The learner's calls that led to it, as a number.
    int traceLength = 0; ///< How many records the frame's trace had by then.

    QColor fill; ///< Invalid for none, as is the stroke.
    QColor stroke;
    double lineWidth = 1;
    double opacity = 1;
    QTransform matrix;          ///< From the game's own coordinates to the screen.
    std::optional<QRectF> clip; ///< On the screen.

    QRectF box; ///< In the game's own coordinates. A text's baseline is a fifth above its bottom.
    double cornerRadius = 0;
    QPainterPath path;
    std::shared_ptr<const Texture> texture;
    std::optional<QRectF> part; ///< Of the texture.
    QString text;
    QString font; ///< Empty, "bold" or "pixels".

    QRectF onScreen() const { return matrix.mapRect(box); }
    Draw movedBy(QPointF offset) const;
    /// A text, or a picture that has nothing else on it.
    bool isWriting() const;
    bool covers(QSize screen) const;
};

/// A picture that a game draws with: a file, pixels that it made, or draws of its own.
struct Texture {
    QSize size;
    std::size_t content = 0; ///< A hash of all that makes it look as it does.
    QByteArray file;
    QImage pixels;
    QList<Draw> draws;
    std::optional<QRgb> transparentColour;
    bool isPlaceholder = false; ///< It stands for a missing file, so its size is made up.
    bool hasPlaceholder = false;
};

/// Equal for draws that look the same.
std::size_t hashOf(const QList<Draw>& draws);

/// All that is to be seen. A game that does not clear its screen draws on top of earlier frames.
struct Screen {
    QSize size;
    QList<Draw> draws;
    qsizetype firstOfFrame = 0; ///< The draws from here on are those of the last frame that drew.

    void add(const QList<Draw>& frame);
};

} // namespace hitbox::games
