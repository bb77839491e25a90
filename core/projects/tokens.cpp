#include "core/projects/tokens.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

const QRegularExpression& tokenPattern(Dialect dialect)
{
    // The groups are in the order of Token::Kind. Possessive, so that no input makes it backtrack.
    static const QString start = uR"(([^\W\d][\w$]*+)|(\d[\w.]*+|\.\d++)|)"_s;
    static const QString quoted = uR"("(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?)"_s;
    static const QString symbol = uR"(|(===|!==|=>|\*\*|&&|\|\||\+\+|--|[-+*/<>=!]=|\S))"_s;
    constexpr auto options = QRegularExpression::UseUnicodePropertiesOption |
                             QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression python(start + uR"(("""(?:.*?"""|.*+)|'''(?:.*?'''|.*+)|)"_s +
                                               quoted + uR"()|(#[^\n]*+))"_s + symbol,
                                           options);
    static const QRegularExpression script(start + u"(`[^`]*+`?|"_s + quoted +
                                               uR"()|(//[^\n]*+|/\*(?:.*?\*/|.*+)))"_s + symbol,
                                           options);
    return dialect == Dialect::Python ? python : script;
}

int widthOfIndent(QStringView indent)
{
    constexpr int tab = 4;
    int width = 0;
    for (const QChar character : indent) {
        width = character == u'\t' ? (width / tab + 1) * tab : width + 1;
    }
    return width;
}

} // namespace

QList<Token> tokenise(const QString& source, Dialect dialect)
{
    QList<Token> tokens;
    for (const auto& match : tokenPattern(dialect).globalMatch(source)) {
        tokens.append({static_cast<Token::Kind>(match.lastCapturedIndex() - 1), match.captured(),
                       match.capturedStart(), match.capturedLength()});
    }
    return tokens;
}

int lastLineOfCode(const QString& source, Dialect dialect)
{
    QList<Token> tokens = tokenise(source, dialect);
    tokens.removeIf([](const Token& token) { return token.kind == Token::Kind::Comment; });
    return tokens.isEmpty() ? 0
                            : static_cast<int>(source.first(tokens.last().start).count(u'\n')) + 1;
}

bool isKeyword(const QString& name, Dialect dialect)
{
    static const QStringList python =
        u"False None True and as break class continue def elif else except for from global if "
        "import in is lambda not or pass return self try while with"_s.split(u' ');
    static const QStringList script =
        u"break case class const continue else extends false for function if in let new null of "
        "return switch this true undefined var while"_s.split(u' ');
    return (dialect == Dialect::Python ? python : script).contains(name);
}

Dialect guessDialect(const QString& source)
{
    static const QRegularExpression python(
        uR"(^\s*(def|elif|import|from)\b|^\s*(if|else|for|while|class)\b.*:\s*$|\b(True|False|self|lambda)\b)"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression script(
        uR"(^\s*(function|let|const|var)\b|[{;]\s*$|&&|\|\||=>|\bthis\.)"_s,
        QRegularExpression::MultilineOption);
    return source.count(script) > source.count(python) ? Dialect::JavaScript : Dialect::Python;
}

std::optional<Dialect> declaredDialect(const QString& source)
{
    static const QRegularExpression python(uR"(^[ \t]*def +\w)"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression script(uR"(^[ \t]*(function|let|const|var) +\w)"_s,
                                           QRegularExpression::MultilineOption);
    const bool isPython = source.contains(python);
    if (isPython == source.contains(script)) {
        return std::nullopt;
    }
    return isPython ? Dialect::Python : Dialect::JavaScript;
}

bool mixesTabsAndSpaces(const QString& source)
{
    static const QRegularExpression tabs(uR"(^ *\t[ \t]*\S)"_s,
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression spaces(uR"(^\t* [ \t]*\S)"_s,
                                           QRegularExpression::MultilineOption);
    return source.contains(tabs) && source.contains(spaces);
}

QString withSpacesForTabs(const QString& source)
{
    QStringList lines = source.split(u'\n');
    for (QString& line : lines) {
        const qsizetype size =
            std::ranges::find_if(std::as_const(line),
                                 [](QChar c) { return c != u' ' && c != u'\t'; }) -
            line.cbegin();
        line.replace(0, size, QString(widthOfIndent(QStringView(line).first(size)), u' '));
    }
    return lines.join(u'\n');
}

} // namespace hitbox
