#include "core/topics/topic.h"

using namespace Qt::StringLiterals;

namespace hitbox {

const QList<Topic>& topicsFor(PairKind kind)
{
    static const Topic push{u"push"_s, phrase("Topic", "After the hit"), explainAfterTheHit};
    static const Topic engines{u"engines"_s, phrase("Topic", "Game engines"), explainEngines};
    static const QList<Topic> circles{
        {u"distance"_s, phrase("Topic", "Distance"), explainDistance},
        {u"squared"_s, phrase("Topic", "Without the root"), explainSquaredDistance},
        push,
        engines,
    };
    static const QList<Topic> rectangles{
        {u"questions"_s, phrase("Topic", "Four questions"), explainFourQuestions},
        {u"not-apart"_s, phrase("Topic", "NOT apart"), explainNotApart},
        {u"both-forms"_s, phrase("Topic", "Side by side"), explainBothForms},
        {u"centre"_s, phrase("Topic", "By the centre"), explainByCentre, true},
        {u"inner-circle"_s, phrase("Topic", "Inner circles"), explainInnerCircles},
        {u"outer-circle"_s, phrase("Topic", "Outer circles"), explainOuterCircles},
        push,
        engines,
    };
    static const QList<Topic> mixed{
        {u"nearest-point"_s, phrase("Topic", "Nearest point"), explainNearestPoint},
        push,
        engines,
    };
    switch (kind) {
    case PairKind::Circles:
        return circles;
    case PairKind::Rectangles:
        return rectangles;
    case PairKind::CircleAndRectangle:
        break;
    }
    return mixed;
}

const Topic& topicFor(PairKind kind, const QString& id)
{
    const QList<Topic>& topics = topicsFor(kind);
    const auto found = std::ranges::find(topics, id, &Topic::id);
    return found == topics.end() ? topics.first() : *found;
}

} // namespace hitbox
