#pragma once

#include "core/projects/edit.h"
#include "core/text/text.h"

#include <optional>

// What the tutor has to say, as plain values.

namespace hitbox {

/// Which of the four questions, or of the steps to a distance, a test has.
struct Checklist {
    struct Item {
        enum class State : std::uint8_t { There, Almost, Missing };
        Text title;
        State state = State::Missing;
        int line = 0;
    };
    /// What the lab knows of one comparison in the source.
    struct Comparison {
        int start = 0;
        int end = 0;
        std::optional<int> item;
        QList<int> edges; ///< Those that it compares, as BoxEdge numbers them.
    };

    QList<Item> items;
    QList<Comparison> comparisons;
    int line = 0;    ///< Where to look first.
    Text conclusion; ///< What is amiss there.
    Text aim;        ///< What the test should come to, in the learner's names.
    bool hasBothAxes = false;
};

/// A change to the source that has been found to make the test right.
struct Repair {
    struct Change {
        Edit edit;
        int line = 0;
        QString from;
        QString piece; ///< `from` with enough around it to be found. Empty where a line is added.
        QString lineAfter; ///< With all the changes to it. Empty if `from` says where it is.

        bool addsLine() const { return from.isEmpty(); }
        int lastLine() const { return line + static_cast<int>(from.trimmed().count(u'\n')); }
        /// It takes a branch away, up to and with the "el" of the next one.
        bool makesElifAnIf() const
        {
            return edit.text.isEmpty() && from.startsWith(u"if") && from.endsWith(u"el");
        }
        bool joinsBranches() const { return from.trimmed().endsWith(u"elif"); }
        /// It keeps a comparison as it is, and joins another to it.
        bool addsComparison() const
        {
            return !addsLine() &&
                   (edit.text.startsWith(from + u' ') || edit.text.startsWith(u'(' + from + u' '));
        }
    };
    QList<Change> changes; ///< In the order of the source.
    QString source;
    qsizetype leftoverCount = 0; ///< Of the comparisons that the repaired test can do without.

    QList<Edit> edits() const
    {
        QList<Edit> all;
        std::ranges::transform(changes, std::back_inserter(all), &Change::edit);
        return all;
    }
};

/// One call of the learner's code, line by line.
struct Trace {
    struct Step {
        int line = 0;
        int start = 0;
        int end = 0;
        QString value; ///< "120 > 100" for a comparison. Empty if it was not reached.
        std::optional<bool> truth;
        bool isComparison = false;
    };
    QString call;
    QList<Step> steps; ///< In the order of the source.
};

} // namespace hitbox
