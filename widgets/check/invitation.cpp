#include "widgets/check/invitation.h"

#include "core/checking/sample_games.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hitbox {

Invitation::Invitation(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    setPadding(grid, {12, 14, 12, 8}, 8);
    grid->addWidget(newHeading(phrase("Check", "No game at hand? Find the fault in one of these")),
                    0, 0, 1, 2);
    for (const SampleGame& game : sampleGames()) {
        const int row = grid->rowCount();
        QAction* action = newAction(this, game.title);
        connect(action, &QAction::triggered, this, [this, &game] { emit chosen(game.project()); });
        QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        grid->addWidget(button, row, 0);
        grid->addWidget(new QLabel(titleOf(game.library)), row, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

} // namespace hitbox
