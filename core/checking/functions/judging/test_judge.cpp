#include "core/checking/functions/judging/test_judge.h"

#include "core/checking/functions/judging/literal_target.h"
#include "core/checking/functions/judging/test_words.h"
#include "core/checking/functions/lifting/path.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

using Form = ShapeTerm::Form;

AnyFigure figureOf(const Placement::Placed& shape, QPointF at)
{
    const QRectF box = shape.box.translated(at);
    const Point centre{qRound(box.center().x()), qRound(box.center().y())};
    if (shape.form == Form::Rectangle) {
        return Rectangle{qRound(box.x()), qRound(box.y()), qRound(box.width()),
                         qRound(box.height())};
    }
    return shape.form == Form::Point ? AnyFigure(centre) : Circle{centre, qRound(box.width() / 2)};
}

ShapeTerm scaled(const ShapeTerm& circle, double factor)
{
    return circle.form != Form::Circle
               ? circle
               : ShapeTerm::around(Form::Circle, circle.left + circle.width / 2,
                                   circle.top + circle.height / 2, circle.width * factor,
                                   circle.height * factor);
}

bool passesDiameter(const Expression& term)
{
    return term.name() == libraryDiameter || std::ranges::any_of(term.parts(), passesDiameter);
}

/// Half of a tiny ball is within a pixel or two of a point, and so proves nothing.
bool hasSizeableCircle(const Placement& arranged)
{
    constexpr double smallestDiameter = 10;
    return std::ranges::any_of(
        std::array{arranged.fixed, arranged.mover}, [](const Placement::Placed& shape) {
            return shape.form == Form::Circle && shape.box.width() >= smallestDiameter;
        });
}

bool coversField(const Placement& arranged)
{
    const auto saysYes = [&](QPointF at) { return arranged.condition.holdsAt(at); };
    const auto span = [&](QPointF direction) {
        return stepsWhile(saysYes, arranged.reach().center(), direction).value_or(0) +
               stepsWhile(saysYes, arranged.reach().center(), -direction).value_or(0);
    };
    return span({1, 0}) >= fieldSize && span({0, 1}) >= fieldSize;
}

double areaOf(const Placement& arranged)
{
    return arranged.reach().width() * arranged.reach().height();
}

} // namespace

TestJudge::TestJudge(const Encounter& encounter, const Site& site, const Values& values)
    : m_encounter(encounter), m_site(site), m_values(values),
      m_passesDiameter(passesDiameter(encounter.condition))
{
    m_fixedShapes = namedShapesOf(encounter.fixed, encounter, site.parameters, values);
    m_moverShapes = namedShapesOf(encounter.mover, encounter, site.parameters, values);
    m_encounter.condition = values.expanded(encounter.condition);

    constexpr double far = 20'000;
    const ShapeTerm point{Form::Point, Expression::input(encounter.mover.x),
                          Expression::input(encounter.mover.y)};
    const auto bare = arrange(m_encounter, {Form::Point, 0, 0}, point, values, 0);
    const std::array corners{QPointF(far, far), QPointF(-far, far), QPointF(far, -far),
                             QPointF(-far, -far)};
    m_isInverted = bare && std::ranges::all_of(
                               corners, [&](QPointF at) { return bare->condition.holdsAt(at); });
    if (m_isInverted) {
        m_encounter.condition = negated(m_encounter.condition);
    }
    if (!m_encounter.fixed.isWhole() && !m_isInverted &&
        !m_encounter.condition.contains(Op::Unknown) && guesses().isEmpty()) {
        if (const auto standIn = unseenTargetOf(m_encounter, values)) {
            m_fixedShapes = {*standIn};
        }
    }
}

/// The verdict, if the test is exactly that for the guessed shapes.
std::optional<FoundTest> TestJudge::matched(const Guess& guess) const
{
    const bool comparable = guess.fixed.source != NamedShape::Source::Unseen &&
                            guess.mover.source != NamedShape::Source::Unseen &&
                            areaOf(guess.arranged) > 0;
    if (comparable && sizesLeftOut(guess) == 0 && !guess.arranged.disagreement(false) &&
        !firstMismatch(m_encounter, guess.fixed.outline, guess.mover.outline)) {
        const Text reversed =
            phrase("Check", "It holds when they are apart, and not when they collide.");
        if (m_isInverted && !m_site.isAvoidance) {
            return described(guess, TestVerdict::Differs, reversed);
        }
        return described(guess, TestVerdict::Right,
                         followedBy(rightWords(), m_isInverted ? reversed : Text()));
    }
    return std::nullopt;
}

std::optional<FoundTest> TestJudge::verdict() const
{
    const bool hasTwoBodies = m_encounter.fixed.isWhole();
    if (m_encounter.condition.contains(Op::Unknown)) {
        return hasTwoBodies ? std::optional(undecided()) : std::nullopt;
    }
    const QList<Guess> all = guesses();
    for (const Guess& guess : all) {
        if (auto match = matched(guess)) {
            return match;
        }
    }
    if (all.isEmpty()) {
        const bool isButton =
            isPointer(m_encounter.mover.x) && m_encounter.condition.comparisons().size() >= 4;
        return hasTwoBodies || isButton ? std::optional(undecided()) : std::nullopt;
    }
    const Guess& guess = *std::ranges::min_element(
        all, {}, [this](const Guess& each) { return sizesLeftOut(each); });
    if (isContradiction(guess.arranged)) {
        FoundTest test = described(
            guess, TestVerdict::Wrong,
            phrase(
                "Check",
                "This condition can never hold: two of its comparisons rule each other out. Check which way each one points."));
        test.mistake = Mistake::AlwaysNo;
        return test;
    }
    if (!isEnclosed(guess.arranged) && !mixesAxes()) {
        return hasTwoBodies && m_encounter.condition.comparisons().size() >= 4
                   ? std::optional(undecided())
                   : std::nullopt;
    }
    const bool asksForSameCell =
        std::ranges::all_of(m_encounter.condition.comparisons(),
                            [](const Expression& each) { return each.is(Op::Equal); });
    return knowsEveryInput() && !asksForSameCell ? unmatched(guess) : undecided();
}

/// A test that has a width in it is not about a point, even where it happens to answer like one.
qsizetype TestJudge::sizesLeftOut(const Guess& guess) const
{
    const QStringList used =
        guess.fixed.outline.asExpression().inputs() + guess.mover.outline.asExpression().inputs();
    return std::ranges::count_if(m_encounter.condition.inputs(), [&](const QString& path) {
        return meaningOfPath(path).isSize() && !used.contains(path);
    });
}

/// Every way to pair what the two bodies may look like.
QList<TestJudge::Guess> TestJudge::guesses() const
{
    QList<Guess> all;
    for (const NamedShape& fixed : m_fixedShapes) {
        for (const NamedShape& mover : m_moverShapes) {
            const QList sources{fixed.source, mover.source};
            if (sources.contains(NamedShape::Source::NamedFromCorner) &&
                sources.contains(NamedShape::Source::NamedFromCentre)) {
                continue;
            }
            const auto arranged = arrange(m_encounter, fixed.outline, mover.outline, m_values, 0);
            if (!arranged) {
                continue;
            }
            // A literal place is the target only if the test says yes on it.
            const QRectF box = arranged->fixed.box;
            const bool isTarget = m_encounter.fixed.isWhole() ||
                                  (arranged->condition.holdsAt(arranged->reach().center()) &&
                                   std::min(box.width(), box.height()) < fieldSize &&
                                   isEnclosed(*arranged) && !coversField(*arranged));
            if (isTarget) {
                all.append({fixed, mover, *arranged});
            }
        }
    }
    return all;
}

std::optional<Placement> TestJudge::firstMismatch(const Encounter& encounter,
                                                  const ShapeTerm& fixed,
                                                  const ShapeTerm& mover) const
{
    for (int variant = 0; variant < placementCount; ++variant) {
        Placement arranged =
            arrange(encounter, fixed, mover, m_values, variant).value_or(Placement());
        if (arranged.disagreement(false)) {
            return arranged;
        }
    }
    return std::nullopt;
}

/// A paddle's test may leave open the side that faces the wall. One that leaves more open steers
/// or sorts, and tests no collision.
bool TestJudge::isEnclosed(const Placement& arranged) const
{
    const std::optional<QPointF> hit = arranged.anyHit();
    const auto saysYes = [&](QPointF at) { return arranged.condition.holdsAt(at); };
    const auto isOpen = [&](QPointF direction) {
        return !stepsWhile(saysYes, hit.value_or(QPointF()), direction);
    };
    const bool isAllLiteral = m_encounter.fixed.x.isEmpty() && m_encounter.fixed.y.isEmpty();
    return hit && std::ranges::count_if(sideDirections, isOpen) <= (isAllLiteral ? 0 : 1);
}

/// Two comparisons of one `if` leave no room between them, and every number in them is known.
bool TestJudge::isContradiction(const Placement& arranged) const
{
    const QList<Expression> asked = operandsOf(arranged.condition, Op::And);
    const auto isPlainlyAsked = [&](const Expression& each) {
        return (each.is(Op::Less) || each.is(Op::AtMost)) && each.line() >= m_site.askedAt;
    };
    if (m_site.isReturned || !m_encounter.fixed.isWhole() || asked.size() != 4 ||
        !std::ranges::all_of(asked, isPlainlyAsked) || !sizesAreGiven()) {
        return false;
    }
    for (const Expression& first : asked) {
        for (const Expression& second : asked) {
            if (first.line() == second.line() && excludeEachOther(first, second)) {
                return true;
            }
        }
    }
    return false;
}

bool TestJudge::knowsEveryInput() const
{
    return std::ranges::all_of(m_encounter.condition.inputs(), [&](const QString& path) {
        const PathMeaning meaning = meaningOfPath(path);
        return meaning.isPlace() || meaning.isSize() || meaning.isSpeed;
    });
}

/// As numbers in the code. Where they are not, the lab tries some of its own.
bool TestJudge::sizesAreGiven() const
{
    return placesOf(m_encounter.condition) == m_encounter.condition.inputs();
}

bool TestJudge::usesSpeed() const
{
    return std::ranges::any_of(m_encounter.condition.inputs(),
                               [](const QString& path) { return meaningOfPath(path).isSpeed; });
}

std::optional<Mistake> TestJudge::provenMistake(const Guess& guess) const
{
    if (usesSpeed()) {
        return std::nullopt;
    }
    if (mixesAxes()) {
        return Mistake::XWithY;
    }
    return takesWrongCircle(guess) ? std::optional(Mistake::Diameter) : std::nullopt;
}

/// An x is compared with a y, and the names leave no doubt that they are.
bool TestJudge::mixesAxes() const
{
    const QList<Expression> questions = m_encounter.condition.comparisons();
    // Which item of a list is an x cannot be told from its name.
    return questions.size() >= 3 && m_encounter.fixed.isWhole() &&
           std::ranges::any_of(questions, [&](const Expression& question) {
               const QStringList places = placesOf(question);
               return places.size() == 2 &&
                      meaningOfPath(places[0]).isX() != meaningOfPath(places[1]).isX() &&
                      m_encounter.mover.has(places[0]) != m_encounter.mover.has(places[1]) &&
                      !places.join(QString()).contains(u']');
           });
}

/// It gives p5.collide2D a radius, where that takes a diameter.
bool TestJudge::takesWrongCircle(const Guess& guess) const
{
    return m_passesDiameter && hasSizeableCircle(guess.arranged) &&
           !firstMismatch(m_encounter, scaled(guess.fixed.outline, 0.5),
                          scaled(guess.mover.outline, 0.5));
}

/// One slip of the pen parts it from a test that matches the shapes exactly, whatever their sizes.
std::optional<MendedSlip> TestJudge::provenSlip(const Guess& guess) const
{
    const ShapeTerm& a = guess.fixed.outline;
    const ShapeTerm& b = guess.mover.outline;
    for (const MendedSlip& slip :
         usesSpeed()
             ? QList<MendedSlip>()
             : withOneSlipMended(m_encounter.condition, {a.width, a.height, b.width, b.height})) {
        if (!firstMismatch({m_encounter.fixed, m_encounter.mover, slip.condition}, a, b)) {
            return slip;
        }
    }
    return std::nullopt;
}

FoundTest TestJudge::unmatched(Guess guess) const
{
    const bool comparable = guess.fixed.hasKnownSize() && guess.mover.hasKnownSize();
    guess.arranged = firstMismatch(m_encounter, guess.fixed.outline, guess.mover.outline)
                         .value_or(guess.arranged);
    if (!guess.arranged.disagreement(false)) {
        guess.arranged = arrange(m_encounter, guess.fixed.outline, guess.mover.outline, m_values, 0)
                             .value_or(guess.arranged);
    }
    std::optional<Mistake> mistake = provenMistake(guess);
    const std::optional<MendedSlip> slip =
        comparable && !mistake ? provenSlip(guess) : std::nullopt;
    mistake = slip ? slip->mistake : mistake;
    FoundTest test = described(
        guess, mistake || slip ? TestVerdict::Wrong : TestVerdict::Differs,
        comparable ? differenceWords(guess.arranged, m_encounter.mover.name(), sizesAreGiven())
                   : fixedNumberWords());
    test.mistake = mistake;
    return test;
}

FoundTest TestJudge::described(const Guess& guess, TestVerdict verdict, const Text& message) const
{
    constexpr double startingGap = 20;
    const Placement& arranged = guess.arranged;
    const QPointF beside(arranged.reach().right() + startingGap, arranged.reach().center().y());
    const QPointF at =
        (verdict == TestVerdict::Right ? beside : arranged.disagreement(true).value_or(beside))
            .toPoint();
    const Example example{{}, figureOf(arranged.fixed, {}), figureOf(arranged.mover, at)};

    FoundTest test = undecided();
    test.verdict = verdict;
    test.message = message;
    test.pair = example.kind() == PairKind::Points ? std::nullopt : std::optional(example.kind());
    test.assumes = followedBy(assumptionOf(guess.fixed, m_encounter.fixed),
                              assumptionOf(guess.mover, m_encounter.mover));
    if (verdict != TestVerdict::Right && !sizesAreGiven() && !usesSpeed()) {
        test.assumes =
            followedBy(test.assumes, phrase("Check", "The sizes in the picture are examples."));
    }
    if (usesSpeed()) {
        test.assumes = followedBy(test.assumes, phrase("Check", "Speeds are taken to be 0."));
    }
    test.hasPointer = guess.fixed.source == NamedShape::Source::Pointer ||
                      guess.mover.source == NamedShape::Source::Pointer;
    test.sizesAreKnown =
        verdict == TestVerdict::Right || (guess.fixed.hasKnownSize() && guess.mover.hasKnownSize());
    test.scene = example.scene();
    for (const auto& [index, body] : {std::pair(0, m_encounter.fixed), {1, m_encounter.mover}}) {
        if (!body.name().isEmpty()) {
            test.scene.shapes[index].name = body.name();
        }
    }
    const QRectF room = arranged.reach().united(arranged.fixed.box);
    test.scene.world = {
        std::max<Coord>(test.scene.world.width, qRound(room.right() + room.width())),
        std::max<Coord>(test.scene.world.height, qRound(room.bottom() + room.height()))};
    JudgedCondition judged{m_encounter.condition, m_isInverted, {arranged}, at};
    for (int variant = 0; variant < placementCount; ++variant) {
        if (const auto other =
                arrange(m_encounter, guess.fixed.outline, guess.mover.outline, m_values, variant)) {
            judged.placements.append(*other);
        }
    }
    test.judged = std::make_shared<const JudgedCondition>(judged);
    test.saysYes = [condition = arranged.condition, at](Point moved) {
        return condition.holdsAt(
            at + QPointF(static_cast<double>(moved.x), static_cast<double>(moved.y)));
    };
    return test;
}

FoundTest TestJudge::undecided() const
{
    QList<int> lines;
    std::ranges::transform(m_encounter.condition.comparisons(), std::back_inserter(lines),
                           &Expression::line);
    const auto [first, last] = std::ranges::minmax(lines.isEmpty() ? QList{m_site.line} : lines);
    QStringList names{m_encounter.fixed.name(), m_encounter.mover.name()};
    names.removeAll(QString());
    return {.line = first,
            .lastLine = last,
            .function = m_site.function,
            .title = names.join(u" · "_s),
            .message = unreadableWords(),
            .comparisonCount = lines.size()};
}

} // namespace hitbox::lifting
