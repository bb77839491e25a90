#pragma once

#include "tests/support/lab_window.h"
#include "widgets/workbench/frame_clock.h"
#include "widgets/workbench/tiles.h"

namespace hitbox::test {

/// From the list of games, by its title.
inline void openGame(LabWindow& lab, const QString& title)
{
    if (!lab.visible<Tile>()) {
        lab.click(phrase("Play", "All &games").toString().remove(u'&'));
    }
    lab.click(title);
}

/// Goes to a game in Play, and gives its clock, which from then on only the test moves.
inline FrameClock& enterPlay(LabWindow& lab,
                             const QString& game = phrase("Play", "Dodge").toString())
{
    lab.click(phrase("Menu", "Play").toString());
    auto* clock = lab.window().findChild<FrameClock*>();
    clock->detachFromRealTime();
    openGame(lab, game);
    return *clock;
}

} // namespace hitbox::test
