#include "core/text/language.h"
#include "core/topics/code/listing.h"
#include "core/topics/vocabulary.h"

#include <map>

using namespace Qt::StringLiterals;

namespace hitbox {

namespace {

QHash<QString, QString> translatedWords()
{
    const std::initializer_list<std::pair<const char*, Text>> words{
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
        {"howToRunPygame",
         phrase("Program", "To run it, install pygame and start this file with Python.")},
        {"screen", phrase("Variable", "screen")},
        {"clock", phrase("Variable", "clock")},
        {"font", phrase("Variable", "font")},
        {"running", phrase("Variable", "running")},
        {"event", phrase("Variable", "event")},
        {"diameter", phrase("Program", "p5.js wants the diameter, not the radius.")},
        {"testEach", phrase("Program", "Test the player against each of the other shapes.")},
        {"move", phrase("Variable", "moveAndBounce")},
        {"moveAll", phrase("Variable", "moveEverything")},
        {"frame", phrase("Variable", "frameNumber")},
        {"howToPlay",
         phrase("Program", "Hold the mouse button to steer. The game stops at the first hit.")},
        {"bounce", phrase("Program", "Past a wall and heading outward? Then turn round.")},
        {"size", phrase("Variable", "diameter")},
        {"evenCircle",
         phrase("Program", "pyxel.circ would draw it a pixel wider than it is tested.")},
        {"lastMouse", phrase("Variable", "lastMouse")},
        {"hits", phrase("Variable", "collidesWith")},
        {"others", phrase("Variable", "others")},
        {"prizes", phrase("Variable", "coins")},
        {"prize", phrase("Variable", "coin")},
        {"bullets", phrase("Variable", "bullets")},
        {"bullet", phrase("Variable", "bullet")},
        {"enemy", phrase("Variable", "enemy")},
        {"wall", phrase("Variable", "wall")},
        {"shape", phrase("Variable", "shape")},
        {"shapes", phrase("Variable", "shapes")},
        {"gravity", phrase("Variable", "gravity")},
        {"lives", phrase("Variable", "lives")},
        {"wasHit", phrase("Variable", "wasHit")},
        {"hit", phrase("Variable", "hit")},
        {"gameOver", phrase("Variable", "gameOver")},
        {"firstHit", phrase("Variable", "firstHit")},
        {"areHit", phrase("Variable", "collide")},
        {"backOut", phrase("Variable", "backOut")},
        {"shortestPush", phrase("Variable", "shortestPush")},
        {"out", phrase("Variable", "out")},
        {"part", phrase("Variable", "part")},
        {"moveATenth", phrase("Variable", "moveATenth")},
        {"react", phrase("Variable", "moveAndReact")},
        {"turn", phrase("Variable", "turnAtEdge")},
        {"steer", phrase("Variable", "steer")},
        {"closing", phrase("Variable", "closing")},
        {"squared", phrase("Variable", "squared")},
        {"giveX", phrase("Variable", "giveX")},
        {"giveY", phrase("Variable", "giveY")},
        {"marked", phrase("Variable", "marked")},
        {"without", phrase("Variable", "without")},

        {"way", phrase("Variable", "way")},

        {"steered", phrase("Variable", "steered")},
        {"standing", phrase("Variable", "standing")},

        {"corners", phrase("Variable", "corners")},
        {"corner", phrase("Variable", "corner")},
        {"axis", phrase("Variable", "axis")},
        {"axes", phrase("Variable", "axes")},
        {"axesOf", phrase("Variable", "axesOf")},
        {"shadow", phrase("Variable", "shadow")},
        {"places", phrase("Variable", "places")},
        {"along", phrase("Variable", "along")},
        {"aside", phrase("Variable", "aside")},
        {"beyond", phrase("Variable", "beyond")},
        {"sizeSquared", phrase("Variable", "sizeSquared")},
        {"nearEdge", phrase("Variable", "nearEdge")},
        {"side", phrase("Variable", "side")},
        {"leftOf", phrase("Variable", "leftOf")},
        {"rightOf", phrase("Variable", "rightOf")},
        {"True", phrase("Code", "true")},
        {"False", phrase("Code", "false")},
        {"corners1", phrase("Variable", "corners%1").with(1)},
        {"corners2", phrase("Variable", "corners%1").with(2)},
        {"x1", Variables(1).x},
        {"y1", Variables(1).y},
        {"radius1", phrase("Variable", "radius%1").with(1)},
        {"function", phrase("Code", "function")},
        {"forEach", phrase("Code", "for each")},
        {"in", phrase("Code", "in")},
        {"if", phrase("Code", "if")},
        {"return", phrase("Code", "return")},
        {"and", phrase("Code", "and")},
        {"or", phrase("Code", "or")},
        {"not", phrase("Code", "not")},
        {"howToSteer", phrase("Program", "Steer with the arrow keys.")},
        {"aboutBackOut",
         phrase("Program", "Go back against the move, a pixel at a time, until nothing is hit.")},
        {"aboutPush", phrase("Program", "Try ever longer pushes to the right, left, down and up.")},

    };
    QHash<QString, QString> translated;
    for (const auto& [key, text] : words) {
        translated.insert(QString::fromLatin1(key), text.toString());
    }
    return translated;
}

} // namespace

QHash<QString, QString> listingWords()
{
    thread_local std::map<Language, QHash<QString, QString>> known; // A drag asks on every step.
    QHash<QString, QString>& words = known[installedLanguage()];
    if (words.isEmpty()) {
        words = translatedWords();
    }
    QHash<QString, QString> inCourse = words;
    const Course course = installedCourse();
    for (const auto& [key, name] : {std::pair{u"radius"_s, course.radiusName()},
                                    {u"width"_s, course.widthName()},
                                    {u"height"_s, course.heightName()}}) {
        if (!name.isEmpty()) {
            inCourse.insert(key, name);
        }
    }
    if (!course.radiusName().isEmpty()) {
        inCourse.insert(u"radius1"_s, Variables(1).radius.toString());
    }
    return inCourse;
}

} // namespace hitbox
