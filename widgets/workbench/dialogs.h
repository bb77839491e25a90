#pragma once

#include "core/text/text.h"
#include "widgets/model/spare_copy.h"

class QWidget;

// The modal questions that several activities ask. Every text in them is plain text.

namespace hitbox {

void tell(QWidget* parent, const Text& headline, const Text& detail);

enum class Answer : std::uint8_t { Accept, Destroy, Cancel };

/// `accept` or `destroy` may be empty, for a question with no such choice.
Answer ask(QWidget* parent, const Text& headline, const Text& detail, const Text& accept,
           const Text& destroy, const Text& cancel);

/// A path in the user's folder for documents.
QString inDocuments(const QString& name);

/// Asks first if there is a file already.
bool mayWriteTo(QWidget* parent, const QString& path);

/// Empty if cancelled. The path always ends in `suffix`.
QString askWhereToSave(QWidget* parent, const Text& title, const QString& suggestion,
                       const Text& kind, const QString& suffix);

/// Asks whether the work that `copy` has taken over is wanted. If not, it is thrown away or left
/// for the next start, as the user says.
bool offerBack(QWidget* parent, SpareCopy& copy, const Text& headline, const Text& name);

/// The work that an activity starts with: the window's own, or else the newest that an earlier
/// window left. If a second window left unsaved work too, that is offered in its place.
///
/// `nameOfUnsaved` gives nothing for work that is also in a file of the user's.
QByteArray resumeWork(QWidget* parent, SpareCopy& copy, const Recovery::IsReadable& isReadable,
                      const std::function<Text(const QByteArray&)>& nameOfUnsaved);

} // namespace hitbox
