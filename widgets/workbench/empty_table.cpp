#include "widgets/workbench/empty_table.h"

#include "widgets/look/controls.h"
#include "widgets/look/drawing_widget.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace hitbox {
namespace {

constexpr QSizeF pictureSize(260, 104);

/// Bars in place of names, so that nobody takes it for real results.
Drawing tablePicture(const Theme& theme)
{
    constexpr std::array<std::string_view, 4> marks{"++-++", "+++++", "-+++-", "++-++"};
    const Colours& colours = theme.colours();
    const double row = theme.px(24);
    Drawing drawing;
    drawing.add(
        item::Box{{{}, pictureSize * theme.px(1)}, colours.window, {colours.line}, theme.px(8)});
    double y = theme.px(16);
    for (const std::string_view answers : marks) {
        drawing.add(item::Box{{theme.px(14), y - theme.px(4), theme.px(76), theme.px(8)},
                              colours.line,
                              {},
                              theme.px(4)});
        double x = theme.px(120);
        for (const char answer : answers) {
            addTickOrCross(drawing, answer == '+', {x, y}, theme.px(11), colours.line);
            x += theme.px(28);
        }
        y += row;
    }
    return drawing;
}

} // namespace

QWidget* newEmptyTable(const Text& title, const QList<Text>& steps, QAction* start, QAction* resume)
{
    auto* column = new QWidget;
    auto* picture = new DrawingWidget;
    QLabel* heading = newLabel(title);
    Theme::follow(column, [=](const Theme& theme) {
        column->setMaximumWidth(qRound(theme.px(440)));
        picture->setFixedSize((pictureSize * theme.px(1)).toSize() + QSize(1, 1));
        picture->setDrawing(tablePicture(theme));
        heading->setFont(theme.font(Face::Headline));
    });
    auto* layout = new QVBoxLayout(column);
    setPadding(layout, {16, 8, 16, 8}, 10);
    layout->addStretch(2);
    layout->addWidget(picture);
    layout->addWidget(heading);
    for (qsizetype index = 0; index < steps.size(); ++index) {
        layout->addWidget(newLabel(symbols("%1.  %2", index + 1, steps[index])));
    }
    QToolButton* button = newPrimaryButton(start, column);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(button);
    buttons->addWidget(newButton(resume, Qt::ToolButtonTextOnly));
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addStretch(3);

    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins({});
    centred->addWidget(column);
    return newScrollArea(page);
}

} // namespace hitbox
