#pragma once

#include "core/topics/written_function.h"

#include <atomic>

// Judges one line of a function that a lesson asks for, against the lesson's own line. The engine
// only parses it: it is worked out here, fast enough for every step of a drag.

namespace hitbox {

/// What a line comes to, wherever the shapes are.
struct LineValue {
    bool isYesOrNo = false;
    std::function<double(const Pair&)> at;

    bool holdsAt(const Pair& pair) const;
};

/// One for each line. Fails, with the cause, on a line that cannot be worked out.
Result<QList<LineValue>> valuesOf(const WrittenFunction& function,
                                  const std::atomic_bool& cancelled);

struct LineFault {
    Scene scene; ///< In which the two lines differ.
    bool isAboutTouching = false;
};

/// Nothing if `typed` is as good as `model`. A fault is shown in `scene` if that can show it, with
/// only the second shape moved. Unless the rule is `strict`, shapes that just touch may go either
/// way.
std::optional<LineFault> faultOfLine(const WrittenLine& line, const LineValue& typed,
                                     const LineValue& model, const Scene& scene, bool strict);

} // namespace hitbox
