#pragma once

#include "core/engine/engine.h"

namespace hitbox::test {

inline const std::atomic_bool neverCancelled = false;

/// Loads the code as a fragment, and runs it for this many scenes. Each answer is what it printed.
inline EngineReply runFragment(Engine& engine, const QString& source, int scenes = 1)
{
    using namespace Qt::StringLiterals;
    const QJsonObject reading{{u"source"_s, source},
                              {u"function"_s, QString()},
                              {u"class"_s, QString()},
                              {u"inputs"_s, QJsonArray()},
                              {u"reply"_s, u"prints"_s},
                              {u"notes"_s, false},
                              {u"flag"_s, QJsonArray{QString(), QString(), true}}};
    EngineReply reply =
        source.isEmpty() ? EngineReply() : engine.ask({{u"load"_s, reading}}, workPerSecond);
    QJsonArray all;
    while (all.size() < scenes) {
        all.append(QJsonArray{0, 0, 1, 1, 0, 0, 1, 1});
    }
    return reply.error ? reply
                       : engine.ask({{u"ask"_s, all}, {u"work"_s, workPerSecond}}, workPerSecond);
}

/// Runs what is loaded once more.
inline EngineReply runAgain(Engine& engine)
{
    return runFragment(engine, {});
}

inline QString printedIn(const EngineReply& reply)
{
    return reply.error ? reply.error->message
                       : reply.parts.at(reply.parts.size() - 1)[u"printed"].toString();
}

} // namespace hitbox::test
