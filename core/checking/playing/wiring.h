#pragma once

#include "core/checking/judging/found_test.h"
#include "core/checking/source/tree.h"
#include "core/projects/project.h"

namespace hitbox {

/// A collision test whose every use is written down. Its lines are those of Project::joined().
struct WiredTest {
    FoundTest found;
    QStringList valueNames;   ///< In the order of TestMade::values.
    QList<bool> isCalculated; ///< For each, whether the test needs it to be a number.
    bool hasNumbers = false;  ///< It has sizes of its own, so its values do not tell its hitboxes.
    bool answersWhole =
        false; ///< The answer that is written down is that of the whole test and of nothing else.
    bool canBeForced = false; ///< That answer is all that decides what the code does.

    int calledAt = 0;           ///< Where its function is called, or else its own line.
    bool isNeverCalled = false; ///< Nothing calls its function, or hands it on to be called.
    bool isDropped = false;     ///< Each call leaves its answer unused.
    bool isOverwritten = false; ///< A no is stored where a yes was.
};

/// A project with calls put in that tell the driver of each drawing and each test.
struct WiredGame {
    Project project;
    QList<SourceFile> scripts;
    QList<WiredTest> tests;
};

/// Whether it is a p5.js sketch or a Pyxel program.
bool isPlayable(const Project& project);

/// `trees` has one for each of the project's scripts.
WiredGame wired(const Project& project, const QList<Node>& trees, const QList<FoundTest>& tests);

} // namespace hitbox
