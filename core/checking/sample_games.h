#pragma once

#include "core/projects/libraries.h"
#include "core/text/text.h"

namespace hitbox {

/// A small game with one fault, for learners who bring none of their own.
struct SampleGame {
    Library library = Library::P5;
    Text title;
    const char* file = nullptr;

    /// Under a comment in the installed language.
    Project project() const;
};

/// One for each library.
const QList<SampleGame>& sampleGames();

} // namespace hitbox
