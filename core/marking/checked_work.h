#pragma once

#include "core/checking/batch.h"
#include "core/checking/criteria.h"

namespace hitbox {

/// What the lab found in one learner's code, in words. It is stored with the marks, so that those
/// can be read and printed when the hand-ins are gone.
struct CheckedWork {
    /// About one criterion. The words are for one that fails.
    struct Cell {
        std::optional<bool> holds;
        QString fault; ///< The same for all who share it.
        QString symptom;
        QString reason;
        QString file;
        int line = 0;
        QString code; ///< On that line.

        /// Such as "sketch.js 22".
        Text place() const;
    };

    QString language; ///< The code of the one that its words are in.
    QString headline;
    QString message;
    std::optional<bool> isRight;
    bool isGame = false;
    /// Among the cells, the fault that the check as a whole speaks of, if there is one.
    static constexpr QLatin1StringView firstFault{"firstFault"};
    QMap<QString, Cell> cells; ///< By the id of each criterion that the lab knows.
    // Picture files. A copy that is kept against a crash leaves them out.
    QByteArray picture;
    QByteArray pictureOfStart;
    bool lacksPictures = false;
    QStringList csvCells;

    /// The frame that shows this criterion, if there is one.
    QImage pictureFor(const QString& criterion) const;
};

/// By the id of each piece of work.
using CheckedWorks = QHash<QString, CheckedWork>;

CheckedWork checkedWorkOf(const FileReport& file);

/// The same for the same learner's same code.
QString workIdOf(const HandIn& handIn);

/// The function in a result file, as work to check. Release 0.2 left off its last brace, and a
/// method's class.
HandIn handInOfFunction(const QString& function);

} // namespace hitbox
