#pragma once

#include <QJsonObject>

namespace hitbox {

/// Why a learner's code went no further.
struct RunError {
    enum class Kind : std::uint8_t {
        Exception, ///< Any of the language's own that is not listed here.
        Syntax,
        NeverEnds,
        TooDeep,
        OutOfMemory,
        TooMuchOutput,
        AsksForInput,
        Exits,
        /// It uses something that is real, but that the lab lacks. The message names it.
        LabLacks,
        /// The engine did not start, or broke down. The code is not to blame.
        EngineFailed
    };

    Kind kind = Kind::Exception;
    QString message; ///< In the engine's own words, such as "NameError: name 'x' is not defined".
    QString file;    ///< Within the project. Empty if it is not known.
    int line = 0;    ///< 0 if it is not known.

    /// One that has no words from the engine. Its message is the name that `check --json` gives.
    static RunError of(Kind kind);
    /// As a driver sends it.
    static RunError fromJson(const QJsonObject& json);
    /// The fault is the lab's, and says nothing about the code.
    bool isLabsOwn() const { return kind == Kind::LabLacks || kind == Kind::EngineFailed; }

    bool isUnknownName() const;

    void setPlace(const QString& path, int lineInFile);
};

} // namespace hitbox
