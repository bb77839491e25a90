#include "core/topics/pair_table.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct KindOfPair {
    PairKind operator()(Circle /*a*/, Circle /*b*/) const { return PairKind::Circles; }
    PairKind operator()(Circle /*a*/, Rectangle /*b*/) const
    {
        return PairKind::CircleAndRectangle;
    }
    PairKind operator()(Circle /*a*/, Point /*b*/) const { return PairKind::CircleAndPoint; }
    PairKind operator()(Rectangle /*a*/, Rectangle /*b*/) const { return PairKind::Rectangles; }
    PairKind operator()(Rectangle /*a*/, Point /*b*/) const { return PairKind::RectangleAndPoint; }
    PairKind operator()(Point /*a*/, Point /*b*/) const { return PairKind::Points; }
    PairKind operator()(Circle /*a*/, Segment /*b*/) const { return PairKind::CircleAndSegment; }
    PairKind operator()(Segment /*a*/, Segment /*b*/) const { return PairKind::Segments; }
    PairKind operator()(Point /*a*/, Segment /*b*/) const { return PairKind::PointAndSegment; }
    PairKind operator()(Circle /*a*/, const Polygon& /*b*/) const
    {
        return PairKind::CircleAndPolygon;
    }
    PairKind operator()(const auto& /*a*/, const ByCorners auto& /*b*/) const
    {
        return PairKind::Cornered;
    }
};

Topic pushTopic()
{
    return {.id = u"push"_s,
            .title = phrase("Topic", "After the hit"),
            .explain = explainAfterTheHit,
            .purpose = phrase("Topic", "How far to push the shapes apart"),
            .hasTab = true};
}

Topic enginesTopic()
{
    return {.id = u"engines"_s,
            .title = phrase("Topic", "Game engines"),
            .explain = explainEngines,
            .purpose = phrase("Topic", "What pygame, Godot and others would answer")};
}

PairEntry circlesEntry()
{
    return {
        .kind = PairKind::Circles,
        .title = phrase("Tab", "Circles"),
        .purpose = phrase("Tab", "A ball against a ball"),
        .testName = phrase("Variable", "circlesCollide"),
        .start = {{}, Circle{{60, 70}, 40}, Circle{{140, 130}, 30}},
        .topics = {{.id = u"distance"_s,
                    .title = phrase("Topic", "Distance"),
                    .explain = explainDistance,
                    .purpose = phrase("Topic", "The distance against the sum of the radii")},
                   {.id = u"squared"_s,
                    .title = phrase("Topic", "Without the root"),
                    .explain = explainSquaredDistance,
                    .purpose = phrase("Topic", "The same test, faster and with whole numbers"),
                    .hasTab = true},
                   pushTopic(),
                   enginesTopic()},
        .examples = {{phrase("Example", "The 3-4-5 triangle"), Circle{{80, 70}, 30},
                      Circle{{110, 110}, 20}},
                     {phrase("Example", "Near miss"), Circle{{60, 65}, 50}, Circle{{136, 130}, 50}},
                     {phrase("Example", "Same centre"), Circle{{100, 100}, 40},
                      Circle{{100, 100}, 10}}},
    };
}

PairEntry rectanglesEntry()
{
    // In the middle of the world, so that each of the four questions can fail inside it.
    constexpr Rectangle middle{80, 80, 40, 40};
    const auto onlyNo = [](int question) {
        return phrase("Example", "Only question %1 is NO").with(question);
    };
    return {
        .kind = PairKind::Rectangles,
        .title = phrase("Tab", "Rectangles"),
        .purpose = phrase("Tab", "A player against a wall"),
        .testName = phrase("Variable", "rectanglesCollide"),
        .start = {{}, Rectangle{50, 40, 70, 50}, Rectangle{90, 110, 80, 40}},
        .topics = {{.id = u"questions"_s,
                    .title = phrase("Topic", "Four questions"),
                    .explain = explainFourQuestions,
                    .purpose = phrase("Topic", "One question for each edge")},
                   {.id = u"not-apart"_s,
                    .title = phrase("Topic", "NOT apart"),
                    .explain = explainNotApart,
                    .purpose = phrase("Topic", "The same test, asked the other way round"),
                    .hasTab = true},
                   {.id = u"both-forms"_s,
                    .title = phrase("Topic", "Side by side"),
                    .explain = explainBothForms,
                    .purpose = phrase("Topic", "Each question beside its opposite")},
                   {.id = u"centre"_s,
                    .title = phrase("Topic", "By the centre"),
                    .explain = explainByCentre,
                    .byCentre = true,
                    .purpose = phrase("Topic", "For games in which x and y are the middle")},
                   {.id = u"inner-circle"_s,
                    .title = phrase("Topic", "Inner circles"),
                    .explain = explainInnerCircles,
                    .purpose = phrase("Topic", "What goes wrong with circles that are too small")},
                   {.id = u"outer-circle"_s,
                    .title = phrase("Topic", "Outer circles"),
                    .explain = explainOuterCircles,
                    .purpose = phrase("Topic", "What goes wrong with circles that are too large")},
                   pushTopic(),
                   enginesTopic()},
        .examples = {{phrase("Example", "All four are YES"), middle, Rectangle{100, 110, 40, 20}},
                     {onlyNo(1), middle, Rectangle{130, 90, 40, 20}},
                     {onlyNo(2), middle, Rectangle{30, 90, 40, 20}},
                     {onlyNo(3), middle, Rectangle{100, 130, 40, 20}},
                     {onlyNo(4), middle, Rectangle{100, 50, 40, 20}},
                     {phrase("Example", "Edges touch"), middle, Rectangle{120, 90, 40, 20}},
                     {phrase("Example", "Corners touch"), middle, Rectangle{120, 120, 40, 20}},
                     {phrase("Example", "Cross"), Rectangle{20, 80, 160, 40},
                      Rectangle{80, 20, 40, 160}},
                     {phrase("Example", "One inside the other"), Rectangle{20, 20, 160, 160},
                      Rectangle{90, 90, 20, 10}}},
    };
}

PairEntry circleAndRectangleEntry()
{
    return {
        .kind = PairKind::CircleAndRectangle,
        .title = phrase("Tab", "Circle and rectangle"),
        .purpose = phrase("Tab", "A ball against a paddle"),
        .testName = phrase("Variable", "circleHitsRectangle"),
        .start = {{}, Circle{{60, 60}, 30}, Rectangle{100, 110, 70, 50}},
        .topics = {{.id = u"nearest-point"_s,
                    .title = phrase("Topic", "Nearest point"),
                    .explain = explainNearestPoint,
                    .purpose =
                        phrase("Topic", "The distance to the nearest point of the rectangle")},
                   pushTopic(),
                   enginesTopic()},
        .examples = {{phrase("Example", "Against an edge"), Circle{{100, 80}, 30},
                      Rectangle{60, 110, 90, 50}},
                     {phrase("Example", "A miss at the corner"), Circle{{75, 85}, 30},
                      Rectangle{100, 110, 70, 50}},
                     {phrase("Example", "Centre inside"), Circle{{115, 120}, 30},
                      Rectangle{60, 100, 110, 70}}},
    };
}

PairEntry circleAndPointEntry()
{
    constexpr Circle target{{90, 90}, 50};
    return {
        .kind = PairKind::CircleAndPoint,
        .title = phrase("Tab", "Point in a circle"),
        .purpose = phrase("Tab", "Did I click on the ball?"),
        .testName = phrase("Variable", "pointInCircle"),
        .start = {{}, target, Point{170, 150}},
        .secondIsMouse = true,
        .topics = {{u"in-circle"_s, phrase("Topic", "Point in a circle"), explainPointInCircle}},
        .examples = {{phrase("Example", "Against the rim"), target, Point{130, 120}},
                     {phrase("Example", "A miss beside the rim"), target, Point{135, 135}}},
    };
}

PairEntry rectangleAndPointEntry()
{
    constexpr Rectangle button{50, 70, 100, 50};
    return {
        .kind = PairKind::RectangleAndPoint,
        .title = phrase("Tab", "Point in a rectangle"),
        .purpose = phrase("Tab", "Is the mouse on my button?"),
        .testName = phrase("Variable", "pointInRectangle"),
        .start = {{}, button, Point{120, 160}},
        .secondIsMouse = true,
        .topics = {{u"in-rectangle"_s, phrase("Topic", "Point in a rectangle"),
                    explainPointInRectangle}},
        .examples = {{phrase("Example", "On the button"), button, Point{120, 100}},
                     {phrase("Example", "Against the button's edge"), button, Point{150, 100}}},
    };
}

} // namespace

const QList<PairEntry>& pairTable()
{
    static const QList<PairEntry> table{
        circlesEntry(),
        rectanglesEntry(),
        circleAndRectangleEntry(),
        circleAndPointEntry(),
        rectangleAndPointEntry(),
        {.kind = PairKind::Points,
         .title = phrase("Tab", "Two points"),
         .start = {{}, Point{60, 70}, Point{140, 130}},
         .hasScene = false},
    };
    static const QList<PairEntry> whole = table + corneredEntries();
    return whole;
}

const PairEntry& entryOf(PairKind kind)
{
    const PairEntry& entry = pairTable().at(static_cast<qsizetype>(kind));
    Q_ASSERT(entry.kind == kind);
    return entry;
}

PairKind kindOf(const AnyFigure& a, const AnyFigure& b)
{
    return visitInOrder(KindOfPair(), a, b);
}

const QList<Topic>& topicsFor(PairKind kind)
{
    static const QList<Topic> verdictOnly{
        {u"verdict"_s, phrase("Panel", "Verdict"), explainVerdictOnly}};
    const QList<Topic>& topics = entryOf(kind).topics;
    return topics.isEmpty() ? verdictOnly : topics;
}

const Topic& topicFor(PairKind kind, const QString& id)
{
    const QList<Topic>& topics = topicsFor(kind);
    const bool isNotApart = id.isEmpty() && installedCourse().form == Course::Form::NotApart;
    const auto found = std::ranges::find(topics, isNotApart ? u"not-apart"_s : id, &Topic::id);
    return found == topics.end() ? topics.first() : *found;
}

} // namespace hitbox
