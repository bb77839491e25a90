#pragma once

#include "core/scene/scene.h"
#include "core/topics/mark.h"
#include "widgets/look/drawing.h"
#include "widgets/look/theme.h"

#include <QAbstractButton>

namespace hitbox {

/// A few shapes as a small picture, with no grid and no names.
struct Thumbnail {
    Scene scene;
    QList<Mark> marks;
    QList<bool> colliding;
    bool costumes = false;
    Text caption; ///< Written large, in the place of a scene that has no shapes.

    Drawing drawnIn(const QRectF& frame, const Theme& theme) const;
};

/// A large button with a picture, which opens a lesson or a game.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        Text title;
        Text about;
        Thumbnail picture;
        Text status;
        std::optional<double> progress; ///< From 0 to 1, as a bar beside the status.
        bool isCurrent = false;
    };

    explicit Tile(QWidget* parent = nullptr);

    void setContent(const Content& content);
    QSize sizeHint() const override { return {0, 0}; }
    /// Of its words, with a picture that can still be made out.
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Drawing words(int width, double top) const;
    int heightOfWords(int width) const;

    Content m_content;
};

/// Tiles in rows, which share all the room that there is.
class TileGrid : public QWidget {
    Q_OBJECT

public:
    explicit TileGrid(int mostColumns, QWidget* parent = nullptr);

    /// Whoever calls this also calls it again when the language changes.
    void setTiles(const QList<Tile::Content>& contents);
    Tile* tile(qsizetype index) const { return m_tiles.value(index); }

signals:
    void chosen(int index);

protected:
    bool event(QEvent* event) override;

private:
    void layOut();

    int m_mostColumns;
    QList<Tile*> m_tiles;
};

} // namespace hitbox
