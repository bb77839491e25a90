#pragma once

#include "core/text/keyword.h"

/// The words of the lesson format. Each kind of shape has its own word in its KindFacts.
namespace hitbox::keyword {

inline constexpr Keyword lesson{u"lesson", u"lição", u"les"};
inline constexpr Keyword step{u"step", u"passo", u"stap"};
inline constexpr Keyword hint{u"hint", u"dica", u"tip"};
inline constexpr Keyword done{u"done", u"feito", u"klaar"};
inline constexpr Keyword learned{u"learned", u"aprendido", u"geleerd"};
inline constexpr Keyword about{u"about", u"sobre", u"over"};
inline constexpr Keyword choice{u"choice", u"opção", u"keuze"};
inline constexpr Keyword line{u"line", u"linha", u"regel"};
inline constexpr Keyword role{u"role", u"papel", u"rol"};
inline constexpr Keyword gravity{u"gravity", u"gravidade", u"zwaartekracht"};
inline constexpr Keyword onHit{u"on a hit", u"na colisão", u"bij een botsing"};
inline constexpr Keyword goal{u"goal", u"objetivo", u"doel"};
inline constexpr Keyword view{u"view", u"explicação", u"uitleg"};
inline constexpr Keyword answers{u"answers", u"respostas", u"antwoorden"};
inline constexpr Keyword hidden{u"hidden", u"ocultas", u"verborgen"};
inline constexpr Keyword scene{u"scene", u"cena", u"situatie"};
inline constexpr Keyword world{u"world", u"mundo", u"wereld"};
inline constexpr Keyword name{u"name", u"nome", u"naam"};
inline constexpr Keyword colour{u"colour", u"cor", u"kleur"};
inline constexpr Keyword speed{u"speed", u"velocidade", u"snelheid"};
inline constexpr Keyword picture{u"picture", u"imagem", u"afbeelding"};
inline constexpr Keyword angle{u"angle", u"ângulo", u"draaiing"};
inline constexpr Keyword rule{u"touching counts", u"encostar conta", u"raken telt mee"};
inline constexpr Keyword ruleAsOnTheSwitch{rule.english, u"encostar já é colisão",
                                           u"precies raken telt mee"};
inline constexpr Keyword yes{u"yes", u"sim", u"ja"};
inline constexpr Keyword no{u"no", u"não", u"nee"};

} // namespace hitbox::keyword
