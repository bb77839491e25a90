#include "core/checking/code_runner.h"

#include "core/checking/functions/syntax/conventions.h"
#include "core/checking/functions/syntax/names.h"
#include "core/checking/functions/syntax/parser.h"
#include "core/checking/tutor/tracing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// For a single call, or for the top level.
constexpr Work workForOneCall = workPerSecond;

/// As the drivers name it.
QString driverRole(Role role)
{
    static const QHash<Role, QString> names{{Role::X, u"x"_s},
                                            {Role::Y, u"y"_s},
                                            {Role::Width, u"width"_s},
                                            {Role::Diameter, u"width"_s},
                                            {Role::Size, u"width"_s},
                                            {Role::Height, u"height"_s},
                                            {Role::Radius, u"radius"_s},
                                            {Role::Right, u"right"_s},
                                            {Role::Bottom, u"bottom"_s},
                                            {Role::CentreX, u"centreX"_s},
                                            {Role::CentreY, u"centreY"_s},
                                            {Role::Position, u"position"_s},
                                            {Role::FarCorner, u"farCorner"_s},
                                            {Role::Sizes, u"sizes"_s},
                                            {Role::Centre, u"centre"_s},
                                            {Role::Whole, u"whole"_s},
                                            {Role::List, u"list"_s}};
    return names.value(role, u"unknown"_s);
}

QString placeWord(Slot::Place place)
{
    return std::array{u"parameter"_s, u"global"_s, u"own"_s, u"self"_s}.at(
        static_cast<std::size_t>(place));
}

QJsonObject toJson(const SourceOutline& outline, const Reading& reading, const QList<Node>& noted)
{
    QJsonArray inputs;
    QJsonArray fields;
    for (const Slot& slot : reading.inputs) {
        if (!slot.isOfBothShapes()) {
            inputs.append(
                QJsonArray{placeWord(slot.place), slot.name, driverRole(slot.role), slot.shape});
        } else if (slot.role != Role::Unknown || slot.place == Slot::Place::Item) {
            fields.append(QJsonArray{slot.name, driverRole(slot.role)});
        }
    }
    QJsonObject constructors{{reading.routine.className, QJsonArray()}};
    for (const Routine& routine : outline.routines()) {
        if (routine.isConstructor()) {
            QJsonArray roles;
            for (const Parameter& parameter : routine.parameters) {
                const Role role = meaningOf(parameter.name).role;
                roles.append(
                    driverRole(reading.kind == PairKind::Circles ? roleInCircle(role) : role));
            }
            constructors[routine.className] = roles;
        }
    }
    return {{u"source"_s, sourceFor(outline, reading, noted)},
            {u"notes"_s, !noted.isEmpty()},
            {u"function"_s, reading.routine.name},
            {u"class"_s, reading.routine.className},
            {u"shapeClass"_s, reading.shapeClass},
            {u"constructors"_s, constructors},
            {u"inputs"_s, inputs},
            {u"fields"_s, fields},
            {u"form"_s, std::array{u"object"_s, u"dict"_s, u"tuple"_s}.at(
                            static_cast<std::size_t>(reading.form))},
            {u"reply"_s, std::array{u"returns"_s, u"stops"_s, u"flag"_s, u"prints"_s}.at(
                             static_cast<std::size_t>(reading.reply))},
            {u"flag"_s,
             QJsonArray{placeWord(reading.flag.place), reading.flag.name, reading.trueMeansHit}}};
}

QJsonArray toJson(const Probe& probe)
{
    QJsonArray numbers;
    for (const Figure& figure : {probe.a, probe.b}) {
        for (const Coord number : {position(figure).x, position(figure).y, bounds(figure).width,
                                   bounds(figure).height}) {
            numbers.append(static_cast<qint64>(number));
        }
    }
    return numbers;
}

QJsonArray toJson(const QList<Probe>& probes)
{
    QJsonArray scenes;
    for (const Probe& probe : probes) {
        scenes.append(toJson(probe));
    }
    return scenes;
}

Replies::One replyOf(const QJsonValue& value, const Reading& reading)
{
    if (value.isObject()) {
        const QString printed = value[u"printed"].toString();
        return {!printed.isEmpty() && !saysNoCollision(printed)};
    }
    const bool inverted = reading.reply == Reply::Returns && !reading.trueMeansHit;
    return value.isDouble() ? Replies::One{(value.toInt() == 1) != inverted}
                            : Replies::One{std::nullopt, oneLine(value.toString(), 60)};
}

/// Any JavaScript may call p5.js. Python has to import what it uses, and that is done in advance.
QJsonObject preparationFor(const SourceOutline& outline)
{
    if (!outline.isPython()) {
        return {{u"prepare"_s, u"p5-1"_s}, {u"forFunctions"_s, true}};
    }
    for (const QString& library : {u"pygame"_s, u"pyxel"_s}) {
        if (outline.source().contains(library)) {
            return {{u"prepare"_s, library}};
        }
    }
    return {{u"prepare"_s, u"math"_s}};
}

/// The code runs as a script, in which `export` would be an error.
QString withoutExports(QString source)
{
    static const QRegularExpression word(uR"(^([ \t]*)export[ \t]+(default[ \t]+)?)"_s,
                                         QRegularExpression::MultilineOption);
    return source.replace(word, uR"(\1)"_s);
}

} // namespace

CodeRunner::CodeRunner(const QString& source, Dialect dialect, const std::atomic_bool& cancelled,
                       Project around)
    : m_outline(dialect == Dialect::Python ? source : withoutExports(source), dialect, {}),
      m_around(std::move(around)), m_engine(dialect, cancelled)
{
    m_engine.setFiles(m_around.codeFiles());
}

std::optional<RunError> CodeRunner::compile()
{
    m_loadedWithNotes.reset();
    const auto error = syntaxErrorIn(m_engine, m_outline.source());
    // A JavaScript module does not compile as a script, but has a tree.
    const Node tree =
        error && m_outline.isPython() ? Node() : syntaxTree(m_engine, m_outline.source());
    m_outline = {m_outline.source(), m_outline.dialect(), tree};
    return error;
}

void CodeRunner::setReading(const Reading& reading)
{
    m_reading = reading;
    m_loadedWithNotes.reset();
}

Replies CodeRunner::ask(const QList<Probe>& probes, Work work)
{
    const EngineReply reply = answersTo(probes, work, false);
    Replies replies{.error = reply.error, .work = reply.work};
    for (qsizetype index = 0; index < std::min(reply.parts.size(), probes.size()); ++index) {
        replies.each.append(replyOf(reply.parts[index], m_reading));
    }
    if (replies.error && !replies.error->file.isEmpty()) {
        replies.error->line = m_around.joinedLine({replies.error->file, replies.error->line})
                                  .value_or(replies.error->line);
    }
    return replies;
}

QJsonArray CodeRunner::notesOn(const QList<Probe>& probes)
{
    QJsonArray notes;
    const QJsonArray parts = answersTo(probes, workForQuickLook, true).parts;
    for (const QJsonValue part : parts) {
        if (part[u"note"].isArray()) {
            notes.append(part[u"note"]);
        }
    }
    return notes;
}

EngineReply CodeRunner::answersTo(const QList<Probe>& probes, Work work, bool withNotes)
{
    EngineReply reply;
    if (m_loadedWithNotes != withNotes) {
        m_engine.restartPrepared(preparationFor(m_outline));
        const QList<Node> noted =
            withNotes ? nodesToNote(m_outline, m_reading.routine) : QList<Node>();
        reply =
            m_engine.ask({{u"load"_s, toJson(m_outline, m_reading, noted)}}, 2 * workForOneCall);
    }
    if (!reply.error) {
        reply =
            m_engine.ask({{u"ask"_s, toJson(probes)}, {u"work"_s, work}}, work + workForOneCall);
    }
    m_loadedWithNotes = reply.error ? std::nullopt : std::optional(withNotes);
    return reply;
}

} // namespace hitbox
