#pragma once

#include "core/marking/mark_book.h"

namespace hitbox {

/// A PDF to hand back: the criteria, each fault with its line and the next step, the frame that
/// shows the first, and the teacher's comment. It has nothing about anyone else.
QByteArray feedbackPdf(const MarkedLearner& marked, std::optional<Decimal> mark);

/// NAME, or "NAME (2)" if `taken` has that already, as a name that every system allows.
QString freeFileName(const QString& name, QStringList& taken);

} // namespace hitbox
