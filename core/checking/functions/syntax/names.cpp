#include "core/checking/functions/syntax/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// "xPosBola_1" → x, pos, bola, 1. Without accents.
QStringList wordsOf(const QString& name)
{
    static const QRegularExpression marks(uR"(\p{Mn})"_s);
    static const QRegularExpression word(u"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+"_s);
    QStringList words;
    for (const auto& match :
         word.globalMatch(name.normalized(QString::NormalizationForm_D).remove(marks))) {
        words.append(match.captured().toLower());
    }
    return words;
}

bool isOneOf(const QString& word, QStringView spaced)
{
    return std::ranges::any_of(spaced.tokenize(u' '),
                               [&](QStringView each) { return each == word; });
}

bool hasWord(const QString& name, QStringView spaced)
{
    return std::ranges::any_of(wordsOf(name),
                               [&](const QString& word) { return isOneOf(word, spaced); });
}

QString numberIn(const QStringList& words)
{
    const auto number =
        std::ranges::find_if(words, [](const QString& word) { return word.front().isDigit(); });
    return number == words.end() ? QString() : *number;
}

struct RoleWords {
    Role role;
    int weight; ///< Where a name has two such words, as "r1_x" has, the heavier wins.
    QStringView words;
};

constexpr std::array roleWords{
    RoleWords{Role::X, 5, u"x xpos posx"},
    RoleWords{Role::Y, 5, u"y ypos posy"},
    RoleWords{Role::CentreX, 5, u"centerx centrex centrox"},
    RoleWords{Role::CentreY, 5, u"centery centrey centroy"},
    RoleWords{Role::Right, 5, u"xmax maxx xf"},
    RoleWords{Role::Bottom, 5, u"ymax maxy yf"},
    RoleWords{Role::X, 4, u"left links linkerrand esquerda esquerdo esq xmin minx xi"},
    RoleWords{Role::Y, 4, u"top boven bovenrand topo cima ymin miny yi"},
    RoleWords{Role::Right, 4, u"right rechts rechterrand direita direito dir"},
    RoleWords{Role::Bottom, 4, u"bottom onder onderrand base baixo fundo"},
    RoleWords{Role::Width, 4,
              u"width breedte breed largura larg lengte length comprimento comp ancho largeur"},
    RoleWords{Role::Height, 4, u"height hoogte hoog altura alt alto hauteur"},
    RoleWords{Role::Radius, 4, u"radius straal raio rad radio rayon"},
    RoleWords{Role::Diameter, 4, u"diameter diametro diam doorsnede"},
    RoleWords{Role::Size, 4, u"size grootte formaat zijde side tamanho tam lado taille"},
    RoleWords{Role::Position, 3, u"pos position positie posicao loc location"},
    RoleWords{Role::Centre, 3, u"center centre centro middelpunt midden"},
    RoleWords{Role::Width, 2, u"w l"},
    RoleWords{Role::Height, 2, u"h"},
    RoleWords{Role::Radius, 2, u"r"},
    RoleWords{Role::Diameter, 1, u"d"},
    RoleWords{Role::Size, 1, u"s"},
    RoleWords{Role::Width, 1, u"b"},
    RoleWords{Role::Height, 1, u"a"},
};

const RoleWords* entryFor(const QString& word)
{
    const auto* found =
        std::find_if(roleWords.data(), roleWords.data() + roleWords.size(),
                     [&](const RoleWords& entry) { return isOneOf(word, entry.words); });
    return found == roleWords.data() + roleWords.size() ? nullptr : found;
}

/// "ax" → a, x; "ballradius" → ball, radius; "boxw" → box, w.
QStringList unglued(const QString& word)
{
    // No ordinary word ends so.
    static const QRegularExpression gluedSize(u"([^aeiou]w|([^aeioucsgpt]|ct|ng)h|llr)$"_s);
    if (word.size() > 3 && word.contains(gluedSize)) {
        return {word.chopped(1), word.last(1)};
    }
    if (entryFor(word) ||
        isOneOf(word,
                u"max box hitbox index key play enemy any array body copy try by delay empty")) {
        return {word};
    }
    for (qsizetype cut = 1; cut < word.size(); ++cut) {
        const QString head = word.first(cut);
        const QString tail = word.sliced(cut);
        const bool letters = word.size() == 2 && (entryFor(head) || entryFor(tail));
        if (letters || isOneOf(tail, u"x y") || (tail.size() > 3 && entryFor(tail)) ||
            (head.size() > 3 && entryFor(head))) {
            return {head, tail};
        }
    }
    return {word};
}

/// x with "right" is the right edge; with "centre" it is the centre.
Role refined(Role role, QStringList& others)
{
    const auto take = [&](QStringView spaced) {
        return others.removeIf([&](const QString& word) { return isOneOf(word, spaced); }) > 0;
    };
    if (role != Role::X && role != Role::Y) {
        return role;
    }
    const bool x = role == Role::X;
    take(x ? u"pos position positie posicao min left links esq esquerda"
           : u"pos position positie posicao min top boven topo");
    if (take(u"center centre centro midden middelpunt mid")) {
        return x ? Role::CentreX : Role::CentreY;
    }
    if (take(x ? u"max right rechts dir direita fim" : u"max bottom onder fim")) {
        return x ? Role::Right : Role::Bottom;
    }
    return role;
}

} // namespace

Text nameOf(Role role)
{
    const std::array names{symbols("x"),
                           symbols("y"),
                           phrase("Field", "width"),
                           phrase("Field", "height"),
                           phrase("Field", "radius"),
                           phrase("Role", "right edge"),
                           phrase("Role", "bottom edge"),
                           phrase("Role", "x of the centre"),
                           phrase("Role", "y of the centre"),
                           phrase("Role", "position"),
                           phrase("Role", "bottom-right corner"),
                           phrase("Role", "width and height"),
                           phrase("Role", "centre"),
                           phrase("Role", "the whole shape"),
                           phrase("Role", "a list of shapes"),
                           phrase("Role", "diameter"),
                           phrase("Role", "side"),
                           phrase("Role", "something else")};
    return names.at(static_cast<std::size_t>(role));
}

bool isPlacing(Role role)
{
    using enum Role;
    return role == X || role == CentreX || role == Position || role == Centre || role == Whole ||
           role == List;
}

Meaning meaningOf(const QString& name)
{
    // Beside a word that says it in full, the y of "display" or "candy" is only a letter.
    const bool isSpelledOut = hasWord(
        name,
        u"x y width height breedte hoogte largura altura radius straal raio size grootte tamanho");
    QStringList words;
    for (const QString& word : wordsOf(name)) {
        if (isOneOf(
                word,
                u"dx dy vx vy v speed snelheid velocidade vel delta diff dif verschil dist distance afstand distancia sum som soma "
                "screen scherm tela canvas window abs sq or if in is as do of")) {
            return {};
        }
        words += isSpelledOut ? QStringList{word} : unglued(word);
    }
    const RoleWords* best = nullptr;
    qsizetype at = 0;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (const RoleWords* entry = entryFor(words[index]);
            entry && (!best || entry->weight >= best->weight)) {
            best = entry;
            at = index;
        }
    }
    if (!best) {
        return {Role::Unknown, numberIn(words)};
    }
    words.removeAt(at);
    const Role role = refined(best->role, words);
    const QString number = numberIn(words);
    return {role, number.isEmpty() ? words.join(QString()) : number};
}

std::optional<Role> roleOfPair(const QString& name)
{
    const Role role = meaningOf(name).role;
    if (role == Role::Position || role == Role::Centre) {
        return role;
    }
    if (hasWord(
            name,
            u"size grootte formaat afmeting afmetingen tamanho tam dim dims dimensions dimensoes")) {
        return Role::Sizes;
    }
    if (hasWord(name, u"min topleft") || (hasWord(name, u"top") && hasWord(name, u"left"))) {
        return Role::Position;
    }
    if (hasWord(name, u"max bottomright") ||
        (hasWord(name, u"bottom") && hasWord(name, u"right"))) {
        return Role::FarCorner;
    }
    return std::nullopt;
}

bool isVagueName(const QString& name)
{
    const Role role = meaningOf(name).role;
    return (role == Role::Width || role == Role::Height) &&
           isOneOf(wordsOf(name).value(0), u"a b") &&
           std::ranges::count_if(name, [](QChar each) { return each.isLetter(); }) == 1;
}

bool asksWhetherApart(const QString& name)
{
    const QStringList words = wordsOf(name);
    // Further on in a name, "no" is more likely the Portuguese for "in the".
    const auto negations =
        std::ranges::count_if(
            words,
            [](const QString& word) {
                return isOneOf(
                    word,
                    u"not nao sem geen niet apart separate separated separado separados los miss misses");
            }) +
        (words.value(0) == u"no" ? 1 : 0);
    return negations % 2 == 1;
}

bool isLengthName(const QString& name)
{
    return hasWord(name, u"lengte length comprimento comp l");
}

bool namesAHit(const QString& name)
{
    static const QRegularExpression stem(
        u"coll?i[sd]|bots|raak|raken|hit|overlap|interse|interce|touch|toca|toque|bat[ei]|encost|cho[cq]|crash|sobrep"_s);
    return wordsOf(name).join(QString()).contains(stem);
}

bool isCollisionName(const QString& name)
{
    static const QRegularExpression stem(u"check|controleer|verific|detect"_s);
    return namesAHit(name) || wordsOf(name).join(QString()).contains(stem);
}

bool saysNoCollision(const QString& text)
{
    return hasWord(
        text,
        u"no not nao sem geen niet nee false miss missed mis errou alive vivo levend leeft running playing jogando rodando "
        "speelt spelen bezig actief active ativo safe veilig seguro los apart separado separados free vrij livre");
}

} // namespace hitbox
