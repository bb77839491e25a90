#include "widgets/workbench/tiles.h"

#include "widgets/canvas/scene_picture.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace hitbox {
namespace {

constexpr double tilePadding = 12;

} // namespace

Drawing Thumbnail::drawnIn(const QRectF& frame, const Theme& theme) const
{
    if (scene.count() == 0) {
        Drawing drawing;
        drawing.addWords(frame.center(), theme.typeset(caption.toString(), Face::Headline),
                         theme.colours().distance, Qt::AlignCenter);
        return drawing;
    }
    Rectangle all = scene.shapes.first().extent();
    for (const Shape& shape : scene.shapes) {
        all = united(all, shape.extent());
    }
    Viewport viewport;
    viewport.setPixel(theme.px(1));
    viewport.setArea(frame);
    viewport.fitInTheMiddle(grown(all, all.width / 14 + 1, all.height / 8 + 1));
    const Explanation explanation{.marks = marks};
    return scenePicture({.scene = scene,
                         .explanation = explanation,
                         .colliding = colliding,
                         .editable = false,
                         .costumes = costumes},
                        viewport, theme);
}

Tile::Tile(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Tile::setContent(const Content& content)
{
    m_content = content;
    setText(content.title.toString().replace(u'&', QStringLiteral("&&")));
    setAccessibleDescription(symbols("%1\n%2", content.about, content.status).toString().trimmed());
    update();
}

Drawing Tile::words(int width, double top) const
{
    const Theme& theme = Theme::current();
    const int room = width - 2 * qCeil(theme.px(tilePadding));
    Drawing drawing;
    const QRectF title = drawing.addWords(
        {theme.px(tilePadding), top}, theme.typeset(m_content.title.toString(), Face::Strong, room),
        theme.colours().ink);
    if (!m_content.about.isEmpty()) {
        drawing.addWords(title.bottomLeft(),
                         theme.typeset(m_content.about.toString(), Face::Small, room),
                         theme.colours().muted);
    }
    return drawing;
}

int Tile::heightOfWords(int width) const
{
    const Theme& theme = Theme::current();
    const int status = m_content.status.isEmpty() ? 0 : theme.lineHeight(Face::Small);
    return qCeil(words(width, 0).words().last().rect().bottom() + status + theme.px(16));
}

int Tile::heightForWidth(int width) const
{
    return heightOfWords(width) + qRound(Theme::current().px(64));
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const Colours& colours = theme.colours();
    const double padding = theme.px(tilePadding);
    const double radius = theme.px(10);
    // The tiles of a grid have their titles at one height.
    int tallest = 0;
    for (const Tile* each : parentWidget()->findChildren<Tile*>(Qt::FindDirectChildrenOnly)) {
        tallest = std::max(tallest, each->y() == y() ? each->heightOfWords(width()) : 0);
    }
    const QRectF picture(0, 0, width(), height() - tallest);

    Drawing back;
    back.add(item::Box{rect(), colours.window, {}, radius});
    back.add(item::Box{
        QRectF(picture.bottomLeft(), QSizeF(width(), tallest)), colours.surface, {}, radius});
    back.add(item::Box{QRectF(picture.bottomLeft(), QSizeF(width(), radius)), colours.surface});
    Drawing front = words(width(), picture.bottom() + theme.px(6));
    const bool isDone = m_content.progress == 1;
    const QRectF status = front.addWords(
        QPointF(width() - padding, height() - theme.px(8)),
        theme.typeset(m_content.status.toString(), isDone ? Face::SmallStrong : Face::Small),
        isDone ? colours.right : colours.ink, Qt::AlignRight | Qt::AlignBottom);
    if (m_content.progress) {
        QRectF bar(padding, status.center().y() - theme.px(3.5), status.left() - 2 * padding,
                   theme.px(7));
        front.add(item::Box{bar, colours.grid, {}, bar.height() / 2});
        bar.setWidth(bar.width() * *m_content.progress);
        front.add(item::Box{bar, colours.right, {}, bar.height() / 2});
    }
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    Stroke border{colours.line, 1};
    if (showsFocus || underMouse() || m_content.isCurrent) {
        border = {showsFocus || underMouse() ? colours.first : colours.ink,
                  theme.px(showsFocus ? 3 : 2)};
    }
    front.add(item::Box{rect(), {}, border, radius});

    QPainter painter(this);
    for (const Drawing& layer :
         {back, m_content.picture.drawnIn(picture.adjusted(4, 4, -4, 0), theme), front}) {
        painter.save();
        layer.paint(painter);
        painter.restore();
    }
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

TileGrid::TileGrid(int mostColumns, QWidget* parent) : QWidget(parent), m_mostColumns(mostColumns)
{
}

void TileGrid::setTiles(const QList<Tile::Content>& contents)
{
    for (int index = 0; index < contents.size(); ++index) {
        if (index == m_tiles.size()) {
            connect(m_tiles.emplaceBack(new Tile(this)), &Tile::clicked, this,
                    [this, index] { emit chosen(index); });
        }
        m_tiles[index]->setContent(contents[index]);
    }
    layOut();
}

bool TileGrid::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        layOut();
    }
    return QWidget::event(event);
}

void TileGrid::layOut()
{
    const Theme& theme = Theme::current();
    const int gap = qRound(theme.px(12));
    const int count = static_cast<int>(m_tiles.size());
    const int columns = std::clamp((width() + gap) / qRound(theme.px(160)), 1, m_mostColumns);
    const int rows = std::max(1, (count + columns - 1) / columns);
    const int tileWidth = (width() + gap) / columns - gap;
    int least = 0;
    for (const Tile* tile : std::as_const(m_tiles)) {
        least = std::max(least, tile->heightForWidth(tileWidth));
    }
    setMinimumHeight(rows * (least + gap) - gap);
    const int tileHeight = std::max(least, (height() + gap) / rows - gap);
    for (int index = 0; index < count; ++index) {
        m_tiles[index]->setGeometry(index % columns * (tileWidth + gap),
                                    index / columns * (tileHeight + gap), tileWidth, tileHeight);
    }
}

} // namespace hitbox
