#pragma once

#include "widgets/check/checker.h"
#include "widgets/model/lab.h"

namespace hitbox {

/// A lab in which the learner's code answers beside the truth, on a scene that can be dragged.
class Trial : public Lab {
    Q_OBJECT

public:
    explicit Trial(Document& document, QObject* parent = nullptr);

    void check(const Project& project, const Intent& intent,
               const std::optional<Reading>& reading = std::nullopt);

    /// Back to having no result.
    void clear();

    bool isChecking() const { return m_checking; }
    const std::optional<Report>& report() const { return m_report; }
    /// As it was last checked.
    const Project& project() const { return m_project; }
    /// "Line 3: …", with the file if there are several.
    Text located(int line, const Text& text) const;
    const SourceOutline& outline() const { return m_outline; }
    /// Whether there is a scene to show, and code that can be asked about it.
    bool hasScene() const;
    /// What the code does with the scene on show, once that is known.
    const std::optional<Replies>& replies() const { return m_replies; }
    const Trace& trace() const { return m_trace; }
    /// For the test on show, once it is known.
    const std::optional<Tutoring>& tutoring() const { return m_tutoring; }
    /// The line of the confirmed repair, if there is one: that is better than any guess.
    int faultLine(int guess) const;
    QList<Hint> hints() const;
    /// The step that lights with the comparison which starts here in the source.
    int stepOfComparison(int start) const;

    /// Of the report's tests, the one on show; -1 if it has none.
    int picked() const { return m_picked; }
    void pick(int test);
    /// The test on show, unless its verdict comes from running it.
    const FoundTest* liftedTest() const;
    /// The learner says that the hitbox of the test on show is meant to differ.
    void acceptDifference();
    bool isAccepted() const { return m_accepted.contains(m_picked); }

    /// Whether the code has changed since it was checked.
    bool isStale() const { return m_stale; }
    void setStale(bool stale);

    Mode mode() const override;

signals:
    void reported();
    void tutored();
    void staleChanged();
    /// The code cannot be run on this computer.
    void refused(const hitbox::Text& reason);

protected:
    void documentChanged() override;
    Analysis analyse() override;

private:
    void showReport(const Report& report, const SourceOutline& outline);
    QList<Mark> comparisonMarks() const;
    Scene sceneOfRun() const;
    std::optional<Probe> probe() const;

    Checker* m_checker;
    bool m_checking = false;
    bool m_stale = false;
    int m_picked = -1;
    QSet<int> m_accepted;
    Project m_project;
    Intent m_intent;
    std::optional<Report> m_report;
    SourceOutline m_outline{{}, Dialect::Python, {}};
    std::optional<Replies> m_replies;
    QList<Figure> m_limits; ///< The second shape, where the answer changes.
    Trace m_trace;
    std::optional<Tutoring> m_tutoring;
    std::optional<Rectangle> m_closeUp; ///< Of the shapes as they came. A drag leaves it alone.
    /// With the second shape at the origin, as that is all that the limits depend on.
    std::optional<Probe> m_limitsOf;
};

} // namespace hitbox
