#include "core/engine/run_error.h"

#include "core/text/text.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// In the order of RunError::Kind. The drivers use the same names.
const QStringList& kindNames()
{
    static const QStringList names{u"Exception"_s,      u"SyntaxError"_s, u"NeverEnds"_s,
                                   u"RecursionError"_s, u"MemoryError"_s, u"TooMuchOutput"_s,
                                   u"AsksForInput"_s,   u"SystemExit"_s,  u"LabLacks"_s};
    return names;
}

} // namespace

RunError RunError::of(Kind kind)
{
    return {kind, kindNames().value(static_cast<qsizetype>(kind))};
}

RunError RunError::fromJson(const QJsonObject& json)
{
    constexpr int longest = 300; // In characters. The code can put any text in an exception.
    RunError error{
        static_cast<Kind>(std::max<qsizetype>(0, kindNames().indexOf(json[u"kind"].toString()))),
        oneLine(json[u"message"].toString(), longest)};
    error.setPlace(json[u"file"].toString(), json[u"line"].toInt());
    return error;
}

bool RunError::isUnknownName() const
{
    return message.startsWith(u"NameError") || message.startsWith(u"UnboundLocalError") ||
           message.startsWith(u"ReferenceError");
}

void RunError::setPlace(const QString& path, int lineInFile)
{
    file = path.section(u"/project/"_s, 1);
    line = std::max(0, lineInFile);
}

} // namespace hitbox
