#pragma once

#include <QString>

namespace hitbox {

enum class Stream : std::uint8_t { Output, Error };

/// UTF-8, or on Windows straight to the console, whose code page may lack the characters.
void writeTo(Stream stream, const QString& text);

} // namespace hitbox
