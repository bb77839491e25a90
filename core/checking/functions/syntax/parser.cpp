#include "core/checking/functions/syntax/parser.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr Work workForLongestSource = 20 * workPerSecond;

} // namespace

std::optional<RunError> syntaxErrorIn(Engine& engine, const QString& source)
{
    engine.restart();
    return engine.ask({{u"compile"_s, source}}, workForLongestSource).error;
}

Node syntaxTree(Engine& engine, const QString& source)
{
    return readTree(loweredTree(engine, source)).value_or(Node());
}

QJsonValue loweredTree(Engine& engine, const QString& source)
{
    engine.restart();
    return engine.ask({{u"lower"_s, source}}, workForLongestSource).parts.at(0);
}

} // namespace hitbox
