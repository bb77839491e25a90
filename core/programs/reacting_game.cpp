#include "core/programs/reacting_game.h"

#include "core/activities/control.h"
#include "core/activities/motion.h"
#include "core/activities/reaction_code.h"
#include "core/programs/program_kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView shapesCode = uR"(
let $player = $newPlayer
let $others = [$otherItems]
?prizes let $prizes = [$prizeItems]
?gun let $bullets = [$bulletItems]
?falls let $gravity = $gravityValue
?lives let $lives = $livesValue
?hurt let $wasHit = $startsHit
let $gameOver = False
?steers let $steered = False

$tests
)";

constexpr QStringView helpersCode = uR"(
def $firstHit($shape, $shapes):
    for $other in $shapes:
        if $areHit($shape, $other):
            return $other
    return None

?slide # $aboutBackOut
?slide def $backOut(dx, dy):
?slide     while (dx != 0 or dy != 0) and $firstHit($player, $others):
?slide         $player.x -= max(-1, min(1, dx))
?slide         $player.y -= max(-1, min(1, dy))

?paddle # $aboutPush
?paddle def $shortestPush(a, b):
?paddle     let n = 0
?paddle     while True:
?paddle         n += 1
?paddle         for $way in [[n, 0], [-n, 0], [0, n], [0, -n]]:
?paddle             a.x += $way[0]
?paddle             a.y += $way[1]
?paddle             let $hit = $areHit(a, b)
?paddle             a.x -= $way[0]
?paddle             a.y -= $way[1]
?paddle             if not $hit:
?paddle                 return $way

?tenths def $moveATenth(n):
?tenths     for $shape in $everything:
?tenths         $shape.x += floor($shape.vx * n / 10) - floor($shape.vx * (n - 1) / 10)
?tenths         $shape.y += floor($shape.vy * n / 10) - floor($shape.vy * (n - 1) / 10)

?removes def $without($shapes, $marked):
?removes     return $unmarked

?steers def $steer():
?steersInPython     global $steered
?steers     let dx = $rightKey - $leftKey
?steers     let dy = $downKey - $upKey
?steers     $steered = $steered or dx != 0 or dy != 0
?steers     if $steered:
?free         $player.vx = $keySpeed * dx
?free         $player.vy = $keySpeed * dy
?free         $player.$turn()
?paddle         $others[0].vy = $keySpeed * dy
?paddle         $others[0].$turn()
?jumps         $player.vx = $runSpeed * dx
?jumps         $player.y += 1
?jumps         let $standing = $firstHit($player, $others)
?jumps         $player.y -= 1
?jumps         if dy < 0 and $standing:
?jumps             $player.vy = -$jump * $gravity
?gun         $player.vx = $keySpeed * dx
?gun         $player.$turn()
?gun         if dy < 0 and len($bullets) == 0:
?gun             $bullets.append($leftBullet)
?gun             $bullets.append($rightBullet)

def $react():
?py     global $changing
)";

constexpr QStringView loopCode = uR"(

def update():
?py     global $changing
    if $gameOver:
        return
?steers     $steer()
?moves     for $shape in $allOthers:
?moves         $shape.x += $shape.vx
?moves         $shape.y += $shape.vy
    $react()
    for $shape in $turning:
        $shape.$turn()
?prizes     for $prize in $prizes:
?prizes         if $areHit($player, $prize):
?prizes             $prizes = $without($prizes, [$prize])
?gun     for $bullet in $bullets:
?gun         if $bullet.y + $bullet.$radius < 0:
?gun             $bullets = $without($bullets, [$bullet])
?lives     $gameOver = $lives == 0

def draw():
?js     update()
    $clearScreen
    for $shape in $everything:
        $shape.$show($shape.$colour)
?livesInP5     fill(0)
?lives     $writeLives
)";

/// In a game that ends at a hit, every shape is a plain one.
QList<Shape> othersWith(const Scene& scene, ShapeRole role)
{
    QList<Shape> shapes = scene.shapes.mid(1);
    shapes.removeIf([&](const Shape& shape) { return roleInPlay(scene, shape) != role; });
    return shapes;
}

QStringList flagsOf(const Scene& scene, bool python)
{
    const Control control = controlOf(scene);
    const bool prizes = !othersWith(scene, ShapeRole::Prize).isEmpty();
    const bool lives = countsLives(scene.onHit);
    const std::initializer_list<std::pair<QString, bool>> all{
        {u"prizes"_s, prizes},
        {u"falls"_s, scene.gravity != 0},
        {u"lives"_s, lives},
        {u"livesInP5"_s, lives && !python},
        {u"hurt"_s, scene.onHit == OnHit::Hurt},
        {u"slide"_s, scene.onHit == OnHit::Slide},
        {scene.onHit == OnHit::SmallSteps ? u"tenths"_s : u"moves"_s, true},
        {u"removes"_s, prizes || control == Control::Gun},
        {u"steers"_s, control != Control::None},
        {u"steersInPython"_s, control != Control::None && python},
        {u"free"_s, control == Control::Free},
        {u"jumps"_s, control == Control::RunAndJump},
        {u"paddle"_s, control == Control::Paddle},
        {u"gun"_s, control == Control::Gun}};
    QStringList flags;
    for (const auto& [flag, holds] : all) {
        if (holds) {
            flags.append(flag);
        }
    }
    return flags;
}

class GameWriter {
public:
    GameWriter(const Scene& scene, const ProgramStyle& style)
        : m_scene(scene), m_style(style), m_python(style.dialect == Dialect::Python),
          m_listing{.flags = flagsOf(scene, m_python)}
    {
    }

    QString write()
    {
        m_listing.text = shapesCode.toString() + dispatchCode() + helpersCode.toString() +
                         reactionBody() + loopCode.toString();
        setShapes();
        setLists();
        setSteering();
        return m_listing.source(m_style.dialect);
    }

private:
    bool has(QStringView flag) const { return m_listing.flags.contains(flag); }
    void set(const QString& word, const QString& value) { m_listing.values.insert(word, value); }
    /// For a value that has translated names in it, and no text of a user's.
    void setCode(const QString& word, const QString& code)
    {
        set(word, withWordsFilledIn(code, listingWords()));
    }

    QString reactionBody() const
    {
        static const QRegularExpression start(uR"(^(\?\w+ )?)"_s,
                                              QRegularExpression::MultilineOption);
        return reactionCode(m_scene.onHit, has(u"falls")).text.replace(start, uR"(\1    )"_s);
    }

    /// Each pair of kinds that is ever tested, once.
    QList<std::pair<AnyFigure, AnyFigure>> testedKinds() const
    {
        QList<std::pair<AnyFigure, AnyFigure>> pairs;
        for (const Shape& other :
             othersWith(m_scene, ShapeRole::Plain) + othersWith(m_scene, ShapeRole::Prize)) {
            const AnyFigure mover = has(u"gun") && other.role == ShapeRole::Plain
                                        ? AnyFigure(Circle())
                                        : m_scene.shapes.first().figure;
            if (const std::pair kinds{
                    oneOfEachKind().at(static_cast<qsizetype>(mover.index())),
                    oneOfEachKind().at(static_cast<qsizetype>(other.figure.index()))};
                !pairs.contains(kinds)) {
                pairs.append(kinds);
            }
        }
        return pairs;
    }

    QString dispatchCode()
    {
        const auto pairs = testedKinds();
        QString code = pairs.isEmpty() ? u"\ndef $areHit(a, b):\n    return False\n"_s
                                       : u"\ndef $areHit(a, b):\n"_s;
        QStringList functions;
        for (qsizetype index = 0; index < pairs.size(); ++index) {
            const auto& [a, b] = pairs[index];
            const bool last = index == pairs.size() - 1;
            const PairTest test = pairTestOf({u"a"_s, a}, {u"b"_s, b}, ruleInPlay(m_scene),
                                             m_style.dialect, last ? 1 : 2);
            functions += test.functions;
            set(u"call%1"_s.arg(index), test.call);
            if (!last) {
                code += u"    if isinstance(a, %1) and isinstance(b, %2):\n    "_s.arg(
                    programKindOf(a, true).className.toString(),
                    programKindOf(b, true).className.toString());
            }
            code += u"    return $call%1\n"_s.arg(index);
        }
        functions.removeDuplicates();
        set(u"tests"_s, functions.join(m_python ? u"\n\n"_s : u"\n"_s).trimmed());
        return code;
    }

    void setShapes()
    {
        set(u"newPlayer"_s, constructionOf(m_scene.shapes.first(), true, m_style));
        for (const auto& [word, role] : {std::pair{u"otherItems"_s, ShapeRole::Plain},
                                         {u"prizeItems"_s, ShapeRole::Prize},
                                         {u"bulletItems"_s, ShapeRole::Bullet}}) {
            QString items;
            for (const Shape& shape : othersWith(m_scene, role)) {
                items += listItemOf(shape, false, m_style);
            }
            set(word, items.isEmpty() ? items : items + u'\n');
        }
        set(u"gravityValue"_s, QString::number(m_scene.gravity));
        set(u"livesValue"_s, QString::number(m_scene.lives));
        const bool hit = runScene(m_scene, 0).firstHit.has_value();
        set(u"startsHit"_s, Listing{hit ? u"True"_s : u"False"_s}
                                .lines(m_style.dialect)
                                .first()
                                .source.remove(u';'));
    }

    void setLists()
    {
        const QString spread = m_python ? u"*"_s : u"..."_s;
        const QString staying =
            spread + u"$others"_s + (has(u"prizes") ? u", "_s + spread + u"$prizes"_s : QString());
        const QString all = staying + (has(u"gun") ? u", "_s + spread + u"$bullets"_s : QString());
        setCode(u"allOthers"_s, u"[%1]"_s.arg(all));
        setCode(u"everything"_s, u"[%1, $player]"_s.arg(all));
        setCode(u"turning"_s, u"[%1, $player]"_s.arg(staying));
        setCode(u"unmarked"_s, m_python ? u"[s for s in $shapes if s not in $marked]"_s
                                        : u"$shapes.filter((s) => !$marked.includes(s))"_s);

        QString changing = u"$gameOver"_s;
        for (const auto& [flag, names] : {std::pair{u"prizes"_s, u"$prizes"_s},
                                          {u"gun"_s, u"$others, $bullets"_s},
                                          {u"lives"_s, u"$lives"_s},
                                          {u"hurt"_s, u"$wasHit"_s}}) {
            changing += has(flag) ? u", "_s + names : QString();
        }
        setCode(u"changing"_s, changing);
    }

    void setSteering()
    {
        m_listing.values.insert(libraryWords(m_style.library));
        set(u"keySpeed"_s, QString::number(keySpeed));
        set(u"runSpeed"_s, QString::number(runSpeed));
        set(u"jump"_s, QString::number(jumpPerGravity));

        // The bullets of a gun at (0, 0), with the gun's place added to theirs.
        static const QRegularExpression place(uR"(\((-?\d+), (-?\d+),)"_s);
        const QList<Shape> shot = shotFrom(movedTo(m_scene.shapes.first().figure, {}));
        for (const auto& [word, bullet] :
             {std::pair{u"leftBullet"_s, shot.first()}, {u"rightBullet"_s, shot.last()}}) {
            setCode(word, constructionOf(bullet, false, m_style)
                              .replace(place, uR"(($player.x + \1, $player.y + \2,)"_s)
                              .replace(u"+ -"_s, u"- "_s));
        }
    }

    const Scene& m_scene;
    const ProgramStyle& m_style;
    bool m_python;
    Listing m_listing;
};

} // namespace

Result<void> checkReactingGame(const Scene& scene)
{
    const auto isCircle = [](const Shape& shape) {
        return std::holds_alternative<Circle>(shape.figure);
    };
    const QList<Shape> bullets = othersWith(scene, ShapeRole::Bullet);
    if (scene.onHit == OnHit::Bounce && scene.rule == TouchRule::Counts) {
        return phrase(
            "Program",
            "In the program a ball is pushed out until it no longer collides. Turn off “Touching counts” first.");
    }
    if (scene.onHit == OnHit::Exchange && !std::ranges::all_of(scene.shapes, isCircle)) {
        return phrase("Program", "The code that hands over speed is for circles only.");
    }
    return require(
        bullets.isEmpty() || (hasBullets(scene.onHit) && std::ranges::all_of(bullets, isCircle)),
        phrase("Program",
               "The lab has code for bullets only as circles, in a game that removes them."));
}

QString reactingGame(const Scene& scene, const ProgramStyle& style)
{
    return GameWriter(scene, style).write();
}

} // namespace hitbox
