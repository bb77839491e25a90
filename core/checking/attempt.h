#pragma once

#include "core/checking/interpreter.h"
#include "core/checking/mistakes.h"

namespace hitbox {

inline constexpr qint64 sourceLimit = 200'000;

/// Of several, the first that applies on any scene.
enum class Finding : std::uint8_t { Unreadable, Undecided, Crashes, NoAnswer, Wrong, Right };

enum class Touching : std::uint8_t { Counts, DoesNotCount, Mixed };

struct Report {
    Finding finding = Finding::Undecided;
    Text message;
    QString engineMessage;
    int line = 0; ///< 0 if none applies.
    QString mistake;
    std::optional<Touching> touching;
    std::optional<Probe> counterexample;
    std::optional<Reading> reading;
    qsizetype scenesTried = 0;

    /// The rule that the code itself goes by.
    TouchRule rule() const
    {
        return touching == Touching::Counts ? TouchRule::Counts : TouchRule::DoesNotCount;
    }
};

Text headlineOf(Finding finding);

/// What the code did with some scenes: with all, or up to an error or the end of its time.
struct Replies {
    struct One {
        std::optional<bool> yes;
        QString other; ///< What came back in place of a yes or no.
    };
    QList<One> each;
    QString error;
    int line = 0;
};

/// One learner's code, and the process that runs it.
class Attempt {
public:
    Attempt(const QString& source, Dialect dialect, const std::atomic_bool& cancelled);

    Report check(const Wishes& wishes);
    /// Under a reading that the learner has set.
    Report check(const Reading& reading);

    /// Asks the code, as the last check read it, about more scenes.
    Replies ask(const QList<Probe>& probes, double seconds);

private:
    std::optional<Report> compile();
    bool mayBeRightUnder(const Reading& reading);
    Report checkUnder(const Reading& reading);
    Report failure(Finding finding, const QString& error, int line) const;
    void judge(Report& report, const QList<Probe>& probes, const Replies& replies);
    void nameMistake(Report& report, const QList<Answered>& answers);
    void judgeMissingAnswer(Report& report, const QString& other) const;
    QJsonObject load();

    SourceOutline m_outline;
    const std::atomic_bool& m_cancelled;
    std::unique_ptr<Interpreter> m_interpreter;
    Reading m_reading;
    bool m_loaded = false; ///< Whether m_interpreter has run any of the learner's code.
};

} // namespace hitbox
