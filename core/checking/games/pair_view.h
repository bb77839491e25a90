#pragma once

#include "core/checking/games/experiments/pair_study.h"

// What is shown of two things where they stand now. It is a plain value, and all in it was seen.

namespace hitbox::games {

/// One comparison, or one call of a library's test.
struct TestRow {
    /// A stretch of its text, and which of the two things it is about.
    struct Words {
        QString text;
        std::size_t thing = 0;
    };
    struct Edge {
        QLineF line;
        std::size_t thing = 0;
    };

    SourceLine place;
    QString text;
    QList<Words> operands;
    QString values;             ///< Such as "84 > 70".
    QStringList shapes;         ///< The numbers that a library's test is given for each.
    std::optional<bool> answer; ///< Nothing if it was not reached.
    QList<Edge> edges;
};

struct PairView {
    std::array<QString, 2> names;
    std::array<QRectF, 2> boxes; ///< Around their visible pixels.
    std::array<TestedShape, 2> hitboxes;
    /// Faint copies of the second thing, where the answer changes. Only where it has no hitboxes.
    QList<Draw> copies;
    std::optional<bool> overlaps; ///< Nothing if a picture is missing.
    bool hasTest = false;
    std::optional<bool> saysHit; ///< Nothing if the test was not reached.
    QList<TestRow> rows;
    std::optional<Site> keptOutBy; ///< The condition because of which it was not reached.
    bool keptOutByAnswer = false;
    std::optional<Reaction> reaction;
};

PairView viewOf(PairStudy& study, const Offsets& offsets, const Project& project);

/// The decision in this frame that led past a line, with the answer that it gave.
std::optional<Record> whatKeptOut(const Frame& frame, const Sites& sites, const SourceLine& line,
                                  const Project& project);

/// The paused picture, with things moved.
QList<Draw> drawsWith(const PausedGame& game, const Offsets& offsets);

} // namespace hitbox::games
