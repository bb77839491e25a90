#pragma once

#include "core/scene/scene.h"
#include "core/text/text.h"

class QWidget;

// The modal questions about files and scenes. Every text in them is plain text.

namespace hitbox {

void tell(QWidget* parent, const Text& headline, const Text& detail);

enum class Answer : std::uint8_t { Accept, Destroy, Cancel };

/// `destroy` may be empty, for a question with no such choice.
Answer ask(QWidget* parent, const Text& headline, const Text& detail, const Text& accept,
           const Text& destroy, const Text& cancel);

/// A path in the user's folder for documents.
QString inDocuments(const QString& name);

/// Asks first if there is a file already.
bool mayWriteTo(QWidget* parent, const QString& path);

/// Empty if cancelled. The path always ends in `suffix`.
QString askWhereToSave(QWidget* parent, const Text& title, const QString& suggestion,
                       const Text& kind, const QString& suffix);

std::optional<QString> askName(QWidget* parent, const QString& name);

/// The scene with another title and world size.
std::optional<Scene> askProperties(QWidget* parent, Scene scene);

} // namespace hitbox
