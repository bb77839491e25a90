#include "core/checking/sandbox/parser.h"

#include "core/checking/sandbox/launch.h"

using namespace Qt::StringLiterals;

namespace hitbox {

Node syntaxTree(Interpreter& interpreter, const QString& source, Dialect dialect)
{
    return readTree(loweredTree(interpreter, source, dialect)).value_or(Node());
}

QJsonValue loweredTree(Interpreter& interpreter, const QString& source, Dialect dialect)
{
    QJsonObject request{{u"lower"_s, source}};
    if (dialect == Dialect::Python) {
        request[u"script"] = scriptAt(u":/drivers/lower.py"_s);
    } else {
        request[u"script"] = scriptAt(u":/drivers/lower.js"_s);
        request[u"acorn"] = launchOf(dialect).parser;
    }
    return interpreter.request(request).value(u"tree");
}

} // namespace hitbox
