#pragma once

#include "tests/support/hand_ins.h"
#include "tests/support/lab_window.h"
#include "tests/support/waiting.h"

#include <QLabel>
#include <QTableView>

// Driving and reading Class.

namespace hitbox::test {

inline QString labelText(const LabWindow& lab, const QString& name)
{
    const auto* label = lab.visible<QLabel>(name);
    return label ? label->text() : QString();
}

/// The rows on show, as a screen reader gets them, with "|" between them.
inline QString markTable(const LabWindow& lab)
{
    QStringList rows;
    const auto* table = lab.visible<QTableView>();
    for (int row = 0; table && row < table->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            const QModelIndex cell = table->model()->index(row, column);
            const QVariant spoken = cell.data(Qt::AccessibleTextRole);
            cells.append((spoken.isValid() ? spoken : cell.data()).toString());
        }
        rows +=
            table->isRowHidden(row) ? QStringList() : QStringList{cells.join(u' ').simplified()};
    }
    return rows.join(u'|');
}

/// Drops a download on Class, and waits until every row is filled in.
inline void dropHandIns(LabWindow& lab, const QString& path)
{
    lab.key(Qt::Key_5, Qt::ControlModifier);
    lab.drop(path, {400, 300});
    AWAIT(labelText(lab, QStringLiteral("status"))
              .startsWith(
                  phrase("Marking", "Marked: %1 of %2").with(0, 0).toString().section(u':', 0, 0)));
}

} // namespace hitbox::test
