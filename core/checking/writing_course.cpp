#include "core/checking/writing_course.h"

#include "core/activities/games.h"
#include "core/checking/functions/judging/probes.h"
#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/program.h"
#include "core/checking/functions/syntax/parser.h"
#include "core/engine/causes.h"
#include "core/mistakes/mistake.h"
#include "core/scene/field.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using lifting::Numbers;
using lifting::Op;

/// In the order of the function's parameters.
Numbers numbersOf(const AnyFigure& first, const AnyFigure& second)
{
    Numbers numbers{};
    std::size_t index = 0;
    for (const AnyFigure& figure : {first, second}) {
        for (const Field field : fieldsOf(figure)) {
            numbers.at(index++) = static_cast<double>(valueOf({.figure = figure}, field));
        }
    }
    return numbers;
}

/// What a function's last line gives, and what the function returns.
struct Worked {
    lifting::Expression last;
    lifting::Expression answer;
};

Result<Worked> workOut(const QString& source, const QString& lastName, Engine& engine,
                       Dialect dialect)
{
    if (const auto error = syntaxErrorIn(engine, source)) {
        return causeOf(*error, source.section(u'\n', error->line - 1, error->line - 1), dialect);
    }
    const Node tree = syntaxTree(engine, source);
    if (tree.has([](const Node& node) { return node.is(Node::Kind::Binary, {u"^"}); })) {
        return symbols("%1. %2", entryOf(Mistake::CaretPower).name,
                       entryOf(Mistake::CaretPower).hint);
    }
    const lifting::Program program = lifting::liftProgram(tree, dialect);
    const auto site = std::ranges::find_if(program.sites, &lifting::Site::isReturned);
    if (site == program.sites.end()) {
        return phrase("Write", "This gives no yes or no. Compare two values with <, >, <= or >=.");
    }
    const auto bound = [&](const lifting::Expression& term) {
        return term.withInputs([&](const lifting::Expression& input) {
            const qsizetype index = site->parameters.indexOf(input.name());
            return index < 0 || index >= std::ssize(Numbers())
                       ? input
                       : lifting::Expression::variable(static_cast<int>(index));
        });
    };
    const lifting::Expression last =
        lastName.isEmpty()
            ? site->condition
            : program.assigned.value(u"%1@%2"_s.arg(lastName).arg(site->line)).value(0);
    const Worked worked{bound(last), bound(site->condition)};
    if (const QStringList unknown = (worked.last + worked.answer).inputs(); !unknown.isEmpty()) {
        return causeOf({.message = u"NameError: '%1' is not defined"_s.arg(
                            lifting::lastNameOf(unknown.first()))},
                       u" "_s, dialect);
    }
    if ((worked.last + worked.answer).contains(Op::Unknown)) {
        return phrase(
            "Write",
            "The lab cannot work this out. Use the function's own names, numbers, + - * / and sqrt.");
    }
    return worked;
}

} // namespace

WritingCourse::WritingCourse(PairKind kind) : m_kind(kind)
{
    const Explanation explanation =
        topicsFor(kind).first().explain(pairAt(startingScene(kind), {0, 1}));
    m_code = explanation.code;
    if (kind == PairKind::Circles) {
        const Text radii = symbols("%1 + %2", Variables(1).radius, Variables(2).radius);
        const Text inX = symbols("abs(dx) <= %1", radii);
        const Text within = symbols("%1 <= %2", m_code.assignments[2].name, radii);
        const QList<std::pair<Text, Text>> asked{
            {phrase("Write", "How far apart are the centres in x?"), inX},
            {phrase("Write", "How far apart are the centres in y?"),
             symbols("%1 and abs(dy) <= %2", inX, radii)},
            {phrase(
                 "Write",
                 "How far apart are the centres in a straight line? Use Pythagoras, with sqrt for the root."),
             within},
            {phrase("Write", "How far do the two circles reach towards each other, together?"),
             m_code.clauses[0].expression}};
        for (qsizetype index = 0; const Assignment& line : std::as_const(m_code.assignments)) {
            m_steps.append(
                {asked[index].first, line.name, line.expression, asked[index].second, line.step});
            ++index;
        }
        m_steps.append(
            {phrase("Write", "When do the circles collide? Compare the last two values."),
             {},
             m_code.clauses[0].expression,
             {},
             m_code.clauses[0].step});
        return;
    }
    Text all;
    for (const Clause& clause : std::as_const(m_code.clauses)) {
        const Text name = symbols("%1%2", phrase("Variable", "question"), clause.step + 1);
        all = all.isEmpty() ? name : symbols("%1 and %2", all, name);
        m_steps.append(
            {explanation.steps[clause.step].sentence, name, clause.expression, all, clause.step});
    }
    m_steps.append({phrase("Write", "When is it a collision? Join the four answers into one."),
                    {},
                    all,
                    {},
                    explanation.stepCount() - 1});
}

QString WritingCourse::modelOf(qsizetype step, Dialect dialect) const
{
    QString model = m_steps.at(step).model.toString(Notation::Code);
    return dialect == Dialect::Python ? model : model.replace(u" and "_s, u" && "_s);
}

QString WritingCourse::leadOf(qsizetype step, Dialect dialect) const
{
    const Text& name = m_steps.at(step).name;
    return name.isEmpty()
               ? u"return "_s
               : (dialect == Dialect::Python ? QString() : u"let "_s) + name.toString() + u" = "_s;
}

QString WritingCourse::sourceWith(const QStringList& answers, Dialect dialect) const
{
    const bool isPython = dialect == Dialect::Python;
    QStringList parameters;
    for (const Text& parameter : m_code.parameters) {
        parameters.append(parameter.toString());
    }
    QStringList lines{(isPython ? u"def %1(%2):"_s : u"function %1(%2) {"_s)
                          .arg(m_code.name.toString(), parameters.join(u", "_s))};
    const QString form = isPython ? u"    %1"_s : u"  %1;"_s;
    for (qsizetype step = 0; step < answers.size(); ++step) {
        lines.append(form.arg(leadOf(step, dialect) + answers[step]));
    }
    if (answers.size() < m_steps.size()) {
        const QString yes = isPython ? u"True"_s : u"true"_s;
        QString meanwhile = answers.isEmpty()
                                ? yes
                                : m_steps[answers.size() - 1].meanwhile.toString(Notation::Code);
        const QString remark =
            (isPython ? u"  # "_s : u" // "_s) + phrase("Write", "for now").toString();
        lines.append(form.arg(u"return "_s +
                              (isPython ? meanwhile : meanwhile.replace(u" and "_s, u" && "_s))) +
                     remark);
    }
    const QString imports =
        isPython && m_kind == PairKind::Circles ? u"from math import sqrt\n\n"_s : QString();
    return imports + lines.join(u'\n') + (isPython ? u"\n"_s : u"\n}\n"_s);
}

Result<WritingCourse::Outcome> WritingCourse::tryOut(const QStringList& answers, Dialect dialect,
                                                     const std::atomic_bool& cancelled) const
{
    auto tried = judgeLast(answers, dialect, cancelled);
    if (!tried || answers.size() < m_steps.size()) {
        return tried;
    }
    Outcome whole = *tried;
    for (int step = 1; step <= answers.size() && whole.firstWrongStep == 0; ++step) {
        if (const auto part = judgeLast(answers.first(step), dialect, cancelled);
            part && !part->isRight) {
            whole.firstWrongStep = step;
        }
    }
    return whole;
}

Result<WritingCourse::Outcome> WritingCourse::judgeLast(const QStringList& answers, Dialect dialect,
                                                        const std::atomic_bool& cancelled) const
{
    if (const auto there = requireEngine(); !there) {
        return there.problem();
    }
    QStringList models;
    while (models.size() < answers.size()) {
        models.append(modelOf(models.size(), dialect));
    }
    Engine engine(dialect, cancelled);
    const QString name = m_steps.at(answers.size() - 1).name.toString();
    // A line is right if it is so after right lines, so that one mistake is not counted twice.
    const QStringList alone = models.first(models.size() - 1) << answers.last();
    const auto own = workOut(sourceWith(answers, dialect), name, engine, dialect);
    const auto tried = own ? workOut(sourceWith(alone, dialect), name, engine, dialect) : own;
    const auto model = workOut(sourceWith(models, dialect), name, engine, dialect);
    if (!tried || !model) {
        return tried ? model.problem() : tried.problem();
    }
    // A difference may be taken either way round.
    const bool mayBeNegative = m_kind == PairKind::Circles && answers.size() <= 2;
    const bool isRight = std::ranges::all_of(
        probesFor({.kind = m_kind == PairKind::Circles ? m_kind : PairKind::Rectangles}),
        [&](const Probe& probe) {
            const AnyFigure second = m_kind == PairKind::RectangleAndPoint
                                         ? AnyFigure(position(probe.b))
                                         : AnyFigure(probe.b);
            const Numbers numbers = numbersOf(probe.a, second);
            const double value = tried->last.valueFor(numbers);
            const double wanted = model->last.valueFor(numbers);
            // Either rule for touching will do.
            const bool isOnEdge = Probe{probe.a, bounds(second)}.isEdgeToEdge() ||
                                  relation(AnyFigure(probe.a), second) == Relation::Touching;
            return (isOnEdge && model->last.isYesOrNo()) ||
                   std::abs(mayBeNegative ? std::abs(value) - std::abs(wanted) : value - wanted) <
                       1e-6;
        });
    return Outcome{isRight,
                   [answer = own->answer](const AnyFigure& first, const AnyFigure& second) {
                       const double value = answer.valueFor(numbersOf(first, second));
                       return value != 0 && !std::isnan(value);
                   }};
}

Scene WritingCourse::game() const
{
    Scene scene = dodgeScene({.balls = 6, .speed = 2, .size = 20});
    for (int index = 0; index < scene.count() && m_kind != PairKind::Circles; ++index) {
        // Within the circle's box, and no square, so that a width for a height is felt.
        Shape& shape = scene.shapes[index];
        const Rectangle box = bounds(shape.figure);
        const bool isMouse = index == 0 && m_kind == PairKind::RectangleAndPoint;
        shape.figure = isMouse ? AnyFigure(position(shape.figure))
                               : Rectangle{box.x, box.y, box.width, box.height * 2 / 3};
        shape.name = index == 0 ? shape.name : freeName(scene, shape.figure, index);
    }
    return scene;
}

} // namespace hitbox
