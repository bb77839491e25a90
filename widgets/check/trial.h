#pragma once

#include "widgets/check/checker.h"
#include "widgets/model/lab.h"

namespace hitbox {

/// A lab in which the learner's code answers beside the truth, on a scene that can be dragged.
class Trial : public Lab {
    Q_OBJECT

public:
    explicit Trial(Document& document, QObject* parent = nullptr);

    void check(const QString& source, Dialect dialect,
               const std::optional<Reading>& reading = std::nullopt);

    /// Back to having no result.
    void clear();

    bool isChecking() const { return m_checking; }
    const std::optional<Report>& report() const { return m_report; }
    /// Whether there is a scene to show, and code that can be asked about it.
    bool hasScene() const;
    /// What the code does with the scene on show, once that is known.
    const std::optional<Replies>& replies() const { return m_replies; }
    const ErrorMap& map() const { return m_map; }

    Mode mode() const override;

signals:
    void reported();

protected:
    void documentChanged() override;
    Analysis analyse() override;

private:
    void showReport(const Report& report);
    std::optional<Probe> probe() const;

    Checker* m_checker;
    bool m_checking = false;
    std::optional<Report> m_report;
    std::optional<Replies> m_replies;
    ErrorMap m_map;
    std::optional<Probe>
        m_mapped; ///< With the second shape at the origin, as that is all that a map depends on.
};

} // namespace hitbox
