#include "core/files/program_template.h"

#include "core/activities/motion.h"
#include "core/files/json_text.h"
#include "core/scene/field.h"
#include "core/topics/topic.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Larger windows are refused by browsers, or fit no screen.
constexpr Coord largestWindow = 2000;

Text testName(PairKind kind)
{
    switch (kind) {
    case PairKind::Circles:
        return phrase("Variable", "circlesCollide");
    case PairKind::Rectangles:
        return phrase("Variable", "rectanglesCollide");
    case PairKind::CircleAndRectangle:
        break;
    }
    return phrase("Variable", "circleHitsRectangle");
}

} // namespace

ProgramTemplate::ProgramTemplate(const Scene& scene, Dialect dialect, Colouring colouring)
    : m_dialect(dialect)
{
    const bool game = isMoving(scene);
    m_flags.insert(game ? u"game"_s : u"still"_s);
    const int player = game ? 0 : std::min(1, scene.count() - 1);
    const QString title =
        oneLine(scene.title, 70).isEmpty() ? u"Hitbox Lab"_s : oneLine(scene.title, 70);
    m_words = {{u"title"_s, title},
               {u"worldWidth"_s, QString::number(scene.world.width)},
               {u"worldHeight"_s, QString::number(scene.world.height)},
               {u"speeds"_s, game ? u"vx, vy, "_s : QString()},
               {u"quotedTitle"_s, toJsonText(title)},
               {u"windowWidth"_s, QString::number(std::min(scene.world.width, largestWindow))},
               {u"windowHeight"_s, QString::number(std::min(scene.world.height, largestWindow))}};
    addWords();
    addShapes(scene, player, colouring);
    addTests(scene, scene.shapes[player]);
}

void ProgramTemplate::addWords()
{
    const std::initializer_list<std::pair<const char*, Text>> words{
        {"Circle",
         m_flags.contains(u"game"_s) ? phrase("Variable", "Ball") : phrase("Variable", "Circle")},
        {"Rectangle", phrase("Variable", "Rectangle")},
        {"circles",
         m_flags.contains(u"game"_s) ? phrase("Variable", "balls") : phrase("Variable", "circles")},
        {"rectangles", phrase("Variable", "rectangles")},
        {"player", phrase("Variable", "player")},
        {"other", phrase("Variable", "other")},
        {"radius", phrase("Variable", "radius")},
        {"width", phrase("Variable", "w")},
        {"height", phrase("Variable", "h")},
        {"colour", phrase("Variable", "colour")},
        {"show", phrase("Variable", "show")},
        {"isHit", phrase("Variable", "playerIsHit")},
        {"madeWith", phrase("Program", "Made with Hitbox Lab.")},
        {"howToFollow",
         phrase("Program", "One shape follows the mouse, and turns red in a collision.")},
        {"howToRunP5", phrase("Program", "To run it, paste it into a p5.js sketch.")},
        {"howToRunPyxel",
         phrase("Program", "To run it, install Pyxel and start this file with Python.")},
        {"diameter", phrase("Program", "p5.js wants the diameter, not the radius.")},
        {"testEach", phrase("Program", "Test the player against each of the other shapes.")},
        {"move", phrase("Variable", "moveAndBounce")},
        {"moveAll", phrase("Variable", "moveEverything")},
        {"frame", phrase("Variable", "frameNumber")},
        {"howToPlay",
         phrase("Program", "Hold the mouse button to steer. The game stops at the first hit.")},
        {"bounce", phrase("Program", "Past a wall and heading outward? Then turn round.")},
        {"red", phrase("Program", "red")},
    };
    for (const auto& [key, text] : words) {
        m_words.insert(QString::fromLatin1(key), text.toString());
    }
}

void ProgramTemplate::addShapes(const Scene& scene, int player, Colouring colouring)
{
    const bool python = m_dialect == Dialect::Python;
    const QString comment = python ? u"  # "_s : u" // "_s;
    for (int index = 0; index < scene.count(); ++index) {
        const Shape& shape = scene.shapes[index];
        const QString kind = isCircle(shape.figure) ? u"circle"_s : u"rectangle"_s;
        QStringList arguments;
        QList<Field> fields = fieldsOf(shape.figure);
        if (m_flags.contains(u"game"_s)) {
            fields += {Field::SpeedX, Field::SpeedY};
        }
        for (const Field field : std::as_const(fields)) {
            arguments.append(QString::number(valueOf(shape, field)));
        }
        arguments.append(colouring(shape.colour.value_or(index == 0 ? blue : beige)));
        const QString made = (python ? QString() : u"new "_s) +
                             m_words.value(isCircle(shape.figure) ? u"Circle"_s : u"Rectangle"_s) +
                             u'(' + arguments.join(u", "_s) + u')';
        m_flags.insert(kind);
        if (index == player) {
            m_words[u"newPlayer"_s] =
                made + (python ? QString() : u";"_s) + comment + shape.label();
        } else {
            m_flags.insert(kind + u's');
            m_words[kind + u"List"_s] +=
                (python ? u"\n    "_s : u"\n  "_s) + made + u',' + comment + shape.label();
        }
    }
}

void ProgramTemplate::addTests(const Scene& scene, const Shape& player)
{
    const auto argumentsOf = [this](const QString& object, bool circle) {
        return fill(circle ? u"%1.x, %1.y, %1.$radius"_s : u"%1.x, %1.y, %1.$width, %1.$height"_s)
            .arg(m_words.value(object));
    };
    const bool python = m_dialect == Dialect::Python;
    QStringList functions;
    for (const bool circle : {true, false}) {
        const QString kind = circle ? u"circle"_s : u"rectangle"_s;
        if (!m_flags.contains(kind + u's')) {
            continue;
        }
        const Scene two{
            .rule = scene.rule,
            .shapes = {player, {.figure = circle ? Figure(Circle{}) : Figure(Rectangle{})}}};
        const PairIndex order = ordered(two, 0, 1);
        const Pair pair = pairAt(two, order);
        Code code = topicsFor(pair.kind()).first().explain(pair).code;
        code.name = testName(pair.kind());
        functions.append(functionSource(code, m_dialect));

        const QStringList arguments{argumentsOf(u"player"_s, isCircle(player.figure)),
                                    argumentsOf(u"other"_s, circle)};
        const QString lead = python ? u"\n            "_s : u"\n      "_s;
        m_words[kind + u"Test"_s] = code.name.toString() + u'(' + lead + arguments[order.first] +
                                    u',' + lead + arguments[order.second] +
                                    lead.chopped(python ? 4 : 2) + u')';
    }
    m_words[u"functions"_s] = functions.join(python ? u"\n\n"_s : u"\n"_s).trimmed();
    m_words[u"imports"_s] = pythonImports(m_words.value(u"functions"_s)) + u"import pyxel"_s;
    if (!functions.isEmpty()) {
        m_flags.insert(u"others"_s);
    }
}

QString ProgramTemplate::fill(const QString& text) const
{
    QStringList lines;
    for (QString line : text.split(u'\n')) {
        bool kept = true;
        while (line.startsWith(u'?')) {
            kept = kept && m_flags.contains(line.section(u' ', 0, 0).sliced(1));
            line = line.section(u' ', 1);
        }
        if (kept) {
            lines.append(line);
        }
    }
    const QString chosen = lines.join(u'\n');

    // In one pass, so that a "$" in a user's text stays as it is.
    static const QRegularExpression word(uR"(\$([A-Za-z0-9]+))"_s);
    QString filled;
    qsizetype done = 0;
    for (const auto& match : word.globalMatch(chosen)) {
        filled +=
            chosen.sliced(done, match.capturedStart() - done) + m_words.value(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + chosen.sliced(done);
}

} // namespace hitbox
