#include "widgets/teach/mark_table.h"

#include "widgets/panel/card.h"
#include "widgets/teach/mark_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hitbox {
namespace {

class MarkDelegate : public QStyledItemDelegate {
public:
    explicit MarkDelegate(QTableView* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const Colours& colours = theme.colours();
        const bool isInRow = index.row() == m_table->currentIndex().row();
        painter->fillRect(option.rect, isInRow ? colours.lit : colours.surface);
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        QStyledItemDelegate::paint(painter, plain, index);

        Drawing drawing;
        const QRectF cell = option.rect;
        drawing.add(item::Box{{cell.left(), cell.bottom() - 1, cell.width(), 1}, colours.grid});
        if (const QVariant holds = index.data(MarkModel::holdsRole); holds.isValid()) {
            QRectF badge(0, 0, theme.px(28), theme.px(21));
            badge.moveCenter(cell.center());
            if (!holds.toBool()) {
                drawing.add(item::Box{badge, colours.wrong, {}, theme.px(5)});
            }
            addTickOrCross(drawing, holds.toBool(), cell.center(), 1.3 * theme.unit(),
                           holds.toBool() ? colours.right : colours.surface);
            if (index.data(MarkModel::isRuledRole).toBool()) {
                drawing.add(item::Disc{badge.topRight() + QPointF(theme.px(5), theme.px(3)),
                                       theme.px(3), colours.ink});
            }
        }
        if (index == m_table->currentIndex() && m_table->hasFocus()) {
            drawing.add(item::Box{cell, {}, {colours.first, 2}, 3});
        }
        painter->save();
        drawing.paint(*painter);
        painter->restore();
    }

private:
    QTableView* m_table;
};

} // namespace

MarkTable::MarkTable(QWidget* parent) : QTableView(parent)
{
    setItemDelegate(new MarkDelegate(this));
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    Theme::follow(this, [this](const Theme& theme) {
        horizontalHeader()->setFont(theme.font(Face::Small));
        verticalHeader()->setDefaultSectionSize(qRound(theme.px(29)));
    });
    connect(this, &QTableView::doubleClicked, this, &MarkTable::cellPressed);
}

void MarkTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        emit cellPressed(currentIndex());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit enterPressed();
    } else if (event->text().size() == 1 && event->text()[0].isDigit()) {
        emit digitTyped(event->text());
    } else {
        QTableView::keyPressEvent(event);
    }
}

/// Each column is as wide as its title, and the names get the rest.
void MarkTable::updateGeometries()
{
    const Theme& theme = Theme::current();
    int rest = viewport()->width();
    for (int column = horizontalHeader()->count() - 1; column >= 0; --column) {
        const int width =
            column > 0 ? std::max(qRound(theme.px(46)), horizontalHeader()->sectionSizeHint(column))
                       : std::max(qRound(theme.px(130)), rest);
        setColumnWidth(column, width);
        rest -= width;
    }
    QTableView::updateGeometries();
}

} // namespace hitbox
