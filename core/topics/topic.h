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
    Text purpose;          ///< What it is for, in a line.
    bool hasTab = false;   ///< If not, it is under More. The first topic always has one.
};

/// The topics for a kind of pair. There is at least one, and the first is the default.
const QList<Topic>& topicsFor(PairKind kind);

/// The topic with this id, or the default one if the kind has none such. With no id, it is the
/// course's way to test the pair.
const Topic& topicFor(PairKind kind, const QString& id = {});

/// For a pair in which a shape has a picture.
const Topic& pictureTopic();

// The same for two particular shapes. If one has a picture, that topic comes first.
QList<const Topic*> topicsFor(const Pair& pair);
const Topic& topicFor(const Pair& pair, const QString& id);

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
Explanation explainPointInCircle(const Pair& pair);
Explanation explainPointInRectangle(const Pair& pair);
Explanation explainShadows(const Pair& pair);
Explanation explainSides(const Pair& pair);
Explanation explainCircleAndSegment(const Pair& pair);
Explanation explainCircleAndPolygon(const Pair& pair);
/// The shortest push for any two shapes, without code.
Explanation explainAnyPush(const Pair& pair);
/// For a kind of pair that has no topic.
Explanation explainVerdictOnly(const Pair& pair);

} // namespace hitbox
