#pragma once

#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

namespace hitbox {

enum class Language : std::uint8_t { English, Dutch, Portuguese };

inline constexpr std::array allLanguages{Language::Portuguese, Language::Dutch, Language::English};

/// "en", "nl" or "pt".
QString languageCode(Language language);
/// The language's name for itself, which a reader of any other language can still find.
QString nativeName(Language language);
/// Also takes "pt-BR", "nl_BE" and any letter case.
std::optional<Language> languageOfCode(const QString& code);
/// The first of the codes that the lab speaks, or else English.
Language firstSpoken(const QStringList& codes);
Language systemLanguage();

/// Makes every Text, Qt's own dialogs and the decimal sign follow `language`.
void installLanguage(Language language);
Language installedLanguage();

/// A source text and its translations, whichever language is installed.
QStringList translationsOf(const char* context, const char* source);

} // namespace hitbox
