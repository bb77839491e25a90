#include "widgets/play/game_list.h"

#include "core/activities/games.h"
#include "core/activities/problems.h"
#include "core/topics/examples.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/workbench/tiles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace hitbox {

GameList::GameList(QWidget* parent)
    : QWidget(parent), m_problems(new TileGrid(4)), m_games(new TileGrid(4))
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(onSurface(content));
    setPadding(column, {20, 10, 20, 16}, 6);
    QLabel* title = newLabelIn(Face::Headline);
    column->addWidget(title);
    column->addWidget(m_problems, 2);
    column->addWidget(newHeading(phrase("Play", "Or just play, and watch the game loop")));
    column->addWidget(m_games, 1);
    QScrollArea* scroll = newScrollArea(content);
    stackIn(this, {scroll}, scroll);

    connect(m_problems, &TileGrid::chosen, this,
            [this](int index) { emit chosen(FirstProblem + index); });
    connect(m_games, &TileGrid::chosen, this, &GameList::chosen);
    whenTranslated(this, [this, title] {
        title->setText(phrase("Play", "My game has a problem").toString());
        refresh();
    });
}

Text GameList::titleOf(int entry)
{
    const std::array games{phrase("Play", "Dodge"), phrase("Play", "Two rectangles"),
                           phrase("Play", "My own scene")};
    return entry < FirstProblem ? games.at(entry) : problems().at(entry - FirstProblem).title;
}

QWidget* GameList::firstInput() const
{
    return m_problems->tile(0);
}

void GameList::refresh()
{
    QList<Tile::Content> symptoms;
    for (const Problem& problem : problems()) {
        const Problem::Symptom symptom = problem.symptom();
        symptoms.append({.title = problem.title,
                         .picture = {symptom.scene, symptom.marks, symptom.colliding, true}});
    }
    m_problems->setTiles(symptoms);
    m_games->setTiles(
        {{.title = titleOf(Dodge),
          .picture = {.scene = dodgeScene({.balls = 4, .size = 40}), .costumes = true}},
         {.title = titleOf(TwoRectangles), .picture = {twoMovingRectangles()}},
         {.title = titleOf(FromExplore), .picture = {startingScene(PairKind::Circles)}}});
}

} // namespace hitbox
