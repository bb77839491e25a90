#pragma once

#include "core/projects/project.h"

#include <QJsonObject>
#include <QSet>

#include <array>

namespace hitbox::games {

/// What the engine calls code that was typed or pasted.
inline constexpr QStringView unnamedFile = u"<code>";

/// From a path in the engine to a name in the project. `home` is the folder in which it starts.
QString fileOfGame(const QString& path, const QString& home);

/// A place in a game's source that the drivers have instrumented.
struct Site {
    enum class Kind : std::uint8_t {
        Comparison,
        Call,     ///< Of something with a name such as colliderect.
        Decision, ///< The condition of an `if`, or any other whole expression that gives yes or no.
        Function
    };
    struct Span {
        int start = 0;
        int end = 0;
    };

    Kind kind = Kind::Function;
    SourceLine place;
    int lastLine = 0;
    Span span;
    QString text;     ///< The start of it, if it is long.
    QString function; ///< That it stands in, or that it is.
    QString sign;     ///< Of a comparison, which also has two operands.
    std::array<Span, 2> operands;
    /// Of a decision: the lines that do something after a no, and after a yes.
    std::array<QList<int>, 2> lines;
    std::array<Span, 2> branches; ///< Their first and last lines.

    bool isOrdering() const { return sign.startsWith(u'<') || sign.startsWith(u'>'); }
    bool contains(const Site& other) const;
    bool hasLine(const SourceLine& line) const;
    QString operand(std::size_t index) const;
};

/// All of a game's sites, by their numbers.
class Sites {
public:
    /// `source` is all of the game's code.
    explicit Sites(const QString& source);
    void add(const QJsonObject& json, const QString& home);

    int count() const { return static_cast<int>(m_all.size()); }
    /// A number that the game has made up gives an empty one.
    const Site& operator[](int number) const;
    /// The comparisons and calls that stand in a decision.
    QList<int> partsOf(int decision) const;

    bool comparesDistance(int comparison) const;
    /// By its form alone: it calls a library's test, measures a distance, or holds two things'
    /// edges against each other. This only says where to look, and is never held against a game.
    bool looksLikeTest(int decision) const;

    /// The line of the test that someone means by pointing at this one, which has this text. They
    /// may point at a call of its function, at the heading, or where a distance is worked out.
    SourceLine testAt(const SourceLine& line, const QString& text) const;

    enum class Use : std::uint8_t { Used, OnlyNamed, Unused };
    /// How the source uses a function of this name. One that a library calls is Used.
    Use useOf(const QString& function) const;
    /// Where the name stands by itself, as a statement or a condition.
    std::optional<SourceLine> whereNamed(const QString& function) const;

private:
    QList<Site> m_all;
    QSet<QString> m_distances; ///< The names of the variables that are given one.
    QSet<QString> m_files;
    QSet<QString> m_used;
    QHash<QString, SourceLine> m_named;
};

} // namespace hitbox::games
