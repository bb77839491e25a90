#pragma once

#include "tests/support/lab_window.h"
#include "widgets/workbench/tiles.h"

namespace hitbox::test {

/// What Learn says above the canvas, with "|" between the remarks.
inline QString taskText(const LabWindow& lab)
{
    QStringList remarks;
    std::ranges::transform(lab.cards(QStringLiteral("task")), std::back_inserter(remarks),
                           LabWindow::textOf);
    remarks.removeAll(QString()); // Room that is kept for a remark to come.
    return remarks.join(u'|');
}

/// A tab or button by its English words, in whatever language is on.
inline void clickOn(LabWindow& lab, const char* context, const char* words)
{
    lab.click(Text(context, words).toString().remove(u'&'));
}

/// Goes to the map of the lessons, and gives its tiles.
inline QList<Tile*> openMap(LabWindow& lab)
{
    lab.key(Qt::Key_3, Qt::ControlModifier);
    lab.key(Qt::Key_Home, Qt::AltModifier);
    return lab.visible<TileGrid>()->findChildren<Tile*>();
}

/// Both count from 1. The steps before that one are skipped.
inline void openLesson(LabWindow& lab, int number, int step = 1)
{
    lab.click(openMap(lab).at(number - 1));
    for (int skipped = 1; skipped < step; ++skipped) {
        lab.key(Qt::Key_F8);
    }
}

inline void openPractice(LabWindow& lab)
{
    openMap(lab);
    clickOn(lab, "Learn", "Practice");
}

/// What the map says of each of the first lessons, such as "3 of 12".
inline QString progressOnTheMap(LabWindow& lab, int lessons)
{
    QStringList all;
    for (const Tile* tile : openMap(lab).first(lessons)) {
        all.append(tile->accessibleDescription().section(u'\n', -1));
    }
    return all.join(QStringLiteral(", "));
}

/// Drags a shape by its middle until its x and y are `to`.
inline void place(LabWindow& lab, const AnyFigure& figure, Point to)
{
    const Rectangle box = bounds(figure);
    const Point middle{box.x + box.width / 2, box.y + box.height / 2};
    lab.drag(middle, middle + to - position(figure));
    LabWindow::settle();
}

} // namespace hitbox::test
