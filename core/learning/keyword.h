#pragma once

#include <QString>

namespace hitbox {

/// A word of the lesson format. A file may use any of the three, whatever the lab's language is, so
/// these are not in the catalogues.
struct Keyword {
    const char16_t* english;
    const char16_t* portuguese;
    const char16_t* dutch;

    /// In any letter case, and with or without accents.
    bool matches(const QString& typed) const;
    /// In the installed language.
    QString spelling() const;
};

/// In small letters, without accents, and with single spaces: for comparing what people typed.
QString folded(const QString& text);

namespace keyword {

inline constexpr Keyword lesson{u"lesson", u"lição", u"les"};
inline constexpr Keyword step{u"step", u"passo", u"stap"};
inline constexpr Keyword hint{u"hint", u"dica", u"tip"};
inline constexpr Keyword done{u"done", u"feito", u"klaar"};
inline constexpr Keyword goal{u"goal", u"objetivo", u"doel"};
inline constexpr Keyword view{u"view", u"explicação", u"uitleg"};
inline constexpr Keyword answers{u"answers", u"respostas", u"antwoorden"};
inline constexpr Keyword hidden{u"hidden", u"ocultas", u"verborgen"};
inline constexpr Keyword scene{u"scene", u"cena", u"situatie"};
inline constexpr Keyword world{u"world", u"mundo", u"wereld"};
inline constexpr Keyword circle{u"circle", u"círculo", u"cirkel"};
inline constexpr Keyword rectangle{u"rectangle", u"retângulo", u"rechthoek"};
inline constexpr Keyword name{u"name", u"nome", u"naam"};
inline constexpr Keyword colour{u"colour", u"cor", u"kleur"};
inline constexpr Keyword speed{u"speed", u"velocidade", u"snelheid"};
inline constexpr Keyword rule{u"touching counts", u"encostar conta", u"raken telt mee"};
inline constexpr Keyword ruleAsOnTheSwitch{rule.english, rule.portuguese,
                                           u"precies raken telt mee"};
inline constexpr Keyword yes{u"yes", u"sim", u"ja"};
inline constexpr Keyword no{u"no", u"não", u"nee"};

} // namespace keyword
} // namespace hitbox
