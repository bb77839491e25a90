#pragma once

#include "core/geometry/collision.h"
#include "core/topics/code/code.h"
#include "core/topics/examples.h"
#include "core/topics/mark.h"

#include <QList>

namespace hitbox {

/// A piece of a formula, in the tone of the thing it belongs to.
struct Term {
    Text text;
    Tone tone = Tone::Plain;
};

using Terms = QList<Term>;

/// What a row is about, for whoever needs to find it.
enum class Row : std::uint8_t {
    Other,
    NearestX,
    NearestY,
    Dx,
    Dy,
    Squares,
    Distance,
    Radii,
    Comparison,
    // The question about this edge of the first shape.
    RightEdge,
    LeftEdge,
    BottomEdge,
    TopEdge,
};

/// One row of the panel.
struct Step {
    int number = 0; ///< 0 for a row that is not numbered.
    Text sentence;
    Terms formula;
    Terms numbers;              ///< The formula with its numbers filled in.
    Terms givenNumbers;         ///< As much of `numbers` as takes no working out.
    Term result;                ///< For a step that works out a number.
    std::optional<bool> answer; ///< For a step that asks a question.
    QList<Text> notes;          ///< Lines of small print.
    bool isQuestion = false;
    bool hidden = false;
    Row row = Row::Other;
    Terms stressed;          ///< Words of the sentence that take a shape's tone, in their order.
    bool aboutApart = false; ///< A row about an edge asks whether the shapes are apart there.
    bool aboutPoint =
        false; ///< A row about an edge compares it with a point, and not with an edge.
};

/// A length in the panel. All the bars of an explanation share one scale.
struct Bar {
    struct Piece {
        double length = 0;
        Tone tone = Tone::Plain;
    };
    Text name;
    Text value;
    QList<Piece> pieces;
};

struct Verdict {
    Relation relation = Relation::Apart;
    bool collides = false;
    Text detail;
    Text method; ///< How it was reached, where two verdicts stand side by side.

    Text instead; ///< In place of the usual headline, where there is no plain yes or no.
    PairKind kind = PairKind::Circles;

    Text headline() const;
};

/// All that there is to say about a pair of shapes. The canvas, the panel, the code and the
/// command line each show this one value, so they cannot disagree. A step's index links its row
/// to its marks and its piece of code.
struct Explanation {
    std::optional<Verdict> verdict; ///< Absent while it is hidden.
    /// What a simpler test would say, to be shown beside the truth.
    std::optional<Verdict> approximation;
    Text subject; ///< Which two shapes this is about, where there are more.
    Text introduction;
    QList<Bar> bars;
    QList<Step> steps;
    QList<Step> opposites; ///< Empty, or one to stand beside each step.
    QList<Mark> marks;
    Code code;

    /// The headline where hidden answers cannot be revealed, but are for the learner to work out.
    Text challenge;
    /// The verdict stands beside a right or a wrong, so a collision is not shown in red.
    bool besideAnAnswer = false;

    int stepCount() const { return static_cast<int>(steps.size()); }
    /// The index of the step, or noStep if there is no such row.
    int stepOf(Row row) const;
};

Text yesOrNo(bool answer);

/// `explanation` with every answer taken out but those of the `revealed` steps. The verdict and
/// the bars come back with the last step. What is not in the value, no widget can give away.
Explanation withAnswersHidden(Explanation explanation, const QList<int>& revealed);

} // namespace hitbox
