#pragma once

#include "core/topics/explanation.h"
#include "core/topics/pair.h"

namespace hitbox {

/// One way to explain a kind of pair.
struct Topic {
    QString id; ///< For the command line and the settings: never translated.
    Text title;
    Explanation (*explain)(const Pair&) = nullptr;
    bool byCentre = false; ///< Whether a rectangle's position is taken to be its centre.
};

/// The topics for a kind of pair. The first is the one shown by default.
const QList<Topic>& topicsFor(PairKind kind);

/// The topic with this id, or the default one if the kind has none such.
const Topic& topicFor(PairKind kind, const QString& id);

Explanation explainDistance(const Pair& pair);
Explanation explainSquaredDistance(const Pair& pair);
Explanation explainFourQuestions(const Pair& pair);
Explanation explainNotApart(const Pair& pair);
Explanation explainBothForms(const Pair& pair);
Explanation explainNearestPoint(const Pair& pair);
Explanation explainByCentre(const Pair& pair);
Explanation explainInnerCircles(const Pair& pair);
Explanation explainOuterCircles(const Pair& pair);
Explanation explainAfterTheHit(const Pair& pair);
Explanation explainEngines(const Pair& pair);

} // namespace hitbox
