#pragma once

#include "core/checking/games/running/draw.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

#include <array>

// What goes into one frame of a game, and what comes out.

namespace hitbox::games {

inline constexpr int largestScreen = 4096;

struct Event {
    enum class Kind : std::uint8_t { Key, Button, Mouse };

    Kind kind = Kind::Key;
    /// The character that a key types without Shift, or Left, Right, Up, Down, Shift, Control or
    /// Alt.
    QString key;
    int button = 0; ///< Left, middle or right.
    bool isDown = false;
    QPoint position;

    static Event ofKey(const QString& key, bool isDown) { return {Kind::Key, key, 0, isDown}; }
    static Event ofButton(int button, bool isDown) { return {Kind::Button, {}, button, isDown}; }
    static Event ofMouse(QPoint position) { return {.kind = Kind::Mouse, .position = position}; }
};

struct Step {
    QList<Event> events;
    QHash<QString, double> set;        ///< Variables by their paths.
    QList<std::pair<int, double>> put; ///< The same, by their indices in the last look.
    QList<int> watch;                  ///< Variables whose changes go into the trace.
    std::optional<qsizetype> flip;     ///< The record whose answer is to be turned round.
    bool trace = false;
    bool cover = false;
    bool read = false;  ///< Gives the variables as the frame leaves them.
    bool blind = false; ///< Leaves the draws out.

    QJsonObject toJson() const;
};

/// A value that the game holds.
struct Variable {
    QString path;                 ///< Such as "rocks[2].pos.x".
    std::optional<double> number; ///< If it is one that can be changed.
    QString text;                 ///< Any other value, as the language writes it.
    QString owner;                ///< The learner's class that it is a part of.

    static QList<Variable> fromJson(const QJsonValue& json);
};

/// What a library's test, or a comparison of two positions, is given.
struct TestedShape {
    enum class Kind : std::uint8_t { None, Rectangle, Circle, Point, Other };
    Kind kind = Kind::None;
    QRectF box;
};

/// One evaluation of a site.
struct Record {
    int site = -1; ///< Negative for a change in the variables that are watched.
    int callStack = 0;
    int turn = 0; ///< How often that site and call stack came before, in this frame.
    bool answer = false;
    int start = 0; ///< Of a decision: the index of the first record that was made for it.
    /// A comparison's two operands, the x and y of each of two shapes, or the watched variables.
    std::array<double, 4> values{};
    std::array<TestedShape, 2> shapes;

    bool isWatch() const { return site == -1; }
    bool hasShapes() const { return shapes[0].kind != TestedShape::Kind::None; }
    bool hasNan() const;
};

struct Frame {
    QSize size;
    double milliseconds = 0;
    bool hasStopped = false;
    int sounds = 0;
    QString printed;
    QList<Draw> draws;
    QList<Draw> buttons; ///< Those of a web page, which lie over the canvas.
    QList<Record> trace;
    QSet<int> cover; ///< Twice the number of each site that ran, plus one for a decision's yes.
    QList<Variable> variables;

    QSet<int> sitesRun() const;

    /// Without its draws.
    static Frame fromJson(const QJsonObject& json);
};

} // namespace hitbox::games
