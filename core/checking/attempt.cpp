#include "core/checking/attempt.h"

#include "core/checking/causes.h"
#include "core/checking/conventions.h"
#include "core/checking/usage.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr double secondsForProbes = 0.8;
constexpr double secondsForQuickLook = 0.1;
constexpr qsizetype scenesForQuickLook = 100;

int driverRole(Role role)
{
    return static_cast<int>(role == Role::Diameter || role == Role::Size ? Role::Width : role);
}

QString placeWord(Slot::Place place)
{
    return std::array{u"parameter"_s, u"global"_s, u"own"_s, u"self"_s}.at(
        static_cast<std::size_t>(place));
}

QJsonObject toJson(const SourceOutline& outline, const Reading& reading)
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
        if (routine.name == u"__init__" || routine.name == u"constructor") {
            QJsonArray roles;
            for (const Parameter& parameter : routine.parameters) {
                const Role role = meaningOf(parameter.name).role;
                roles.append(
                    driverRole(reading.kind == PairKind::Circles ? roleInCircle(role) : role));
            }
            constructors[routine.className] = roles;
        }
    }
    return {{u"source"_s, sourceFor(outline, reading)},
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

Text touchingText(Touching touching)
{
    switch (touching) {
    case Touching::Counts:
        return phrase("Check", "For your code, touching counts.");
    case Touching::DoesNotCount:
        return phrase("Check", "For your code, touching does not count.");
    case Touching::Mixed:
        break;
    }
    return phrase("Check",
                  "For your code, touching counts only sometimes. Check each < against <=.");
}

/// The code runs as a script, in which `export` would be an error.
QString withoutExports(QString source)
{
    static const QRegularExpression word(uR"(^([ \t]*)export[ \t]+(default[ \t]+)?)"_s,
                                         QRegularExpression::MultilineOption);
    return source.replace(word, uR"(\1)"_s);
}

/// A method may itself be one of them.
bool takesTwoShapes(const Routine& routine)
{
    return std::ranges::count(routine.parameters, false, &Parameter::optional) <= 2 &&
           routine.parameters.size() >= (routine.self.isEmpty() ? 2 : 1);
}

Report unclear(const std::optional<Reading>& guess)
{
    return {.message = phrase(
                "Check",
                "It is not clear which function is the collision test, or what its values mean."),
            .reading = guess};
}

} // namespace

Text headlineOf(Finding finding)
{
    const std::array headlines{
        phrase("Check", "It cannot be read"), phrase("Check", "Help the lab to read it"),
        phrase("Check", "It does not run"),   phrase("Check", "It gives no yes or no"),
        phrase("Check", "It is wrong"),       phrase("Check", "No fault found")};
    return headlines.at(static_cast<std::size_t>(finding));
}

Attempt::Attempt(const QString& source, Dialect dialect, const std::atomic_bool& cancelled)
    : m_outline(dialect == Dialect::Python ? source : withoutExports(source), dialect),
      m_cancelled(cancelled)
{
}

Report Attempt::check(const Wishes& wishes)
{
    if (m_outline.source().trimmed().isEmpty() && wishes.function.isEmpty()) {
        return {Finding::Undecided, phrase("Check", "There is no code here yet.")};
    }
    if (const auto report = compile()) {
        return *report;
    }
    const QList<Routine> routines = candidateRoutines(m_outline, wishes);
    if (routines.isEmpty()) {
        return wishes.function.isEmpty()
                   ? unclear({})
                   : Report{Finding::Crashes, phrase("Check", "There is no function called %1.")
                                                  .with(oneLine(wishes.function, 40))};
    }
    if (!wishes.function.isEmpty() && wishes.passesTwoShapes() &&
        !takesTwoShapes(routines.first())) {
        return {.finding = Finding::Crashes,
                .message = phrase("Check", "%1 must take two values, one for each shape.")
                               .with(oneLine(wishes.function, 40)),
                .line = m_outline.at(routines.first().begin - 1).line};
    }
    const QList<Reading> readings = readingsOf(m_outline, routines.first(), wishes);
    if (!readings.first().isComplete()) {
        return unclear(readings.first());
    }
    // Right under any reading that the names allow is right. Only a firm one can show a fault.
    Report first = checkUnder(readings.first());
    for (qsizetype index = 1; index < readings.size() && first.finding != Finding::Right &&
                              first.engineMessage != u"NeverEnds";
         ++index) {
        if (!mayBeRightUnder(readings[index])) {
            continue;
        }
        if (Report other = checkUnder(readings[index]); other.finding == Finding::Right) {
            return other;
        }
    }
    if (readings.size() > 1 && first.finding != Finding::Right) {
        m_reading = readings.first();
        m_interpreter.reset();
    }
    const bool anyReadingWouldFail = first.finding == Finding::Crashes &&
                                     first.engineMessage.contains(u"is not defined") &&
                                     !routines.first().parameters.isEmpty();
    return readings.first().tentative && first.finding != Finding::Right && !anyReadingWouldFail
               ? unclear(readings.first())
               : first;
}

Report Attempt::check(const Reading& reading)
{
    if (const auto report = compile()) {
        return *report;
    }
    return reading.isComplete() ? checkUnder(reading) : unclear(reading);
}

Replies Attempt::ask(const QList<Probe>& probes, double seconds)
{
    QJsonObject reply;
    if (!m_interpreter || !m_interpreter->isRunning() || !m_loaded) {
        reply = load();
    }
    if (!reply.contains(u"error")) {
        QJsonArray scenes;
        for (const Probe& probe : probes) {
            scenes.append(toJson(probe));
        }
        reply = m_interpreter->request({{u"ask"_s, scenes}, {u"seconds"_s, seconds}});
    }
    Replies replies{.error = oneLine(reply[u"error"].toString(), 300),
                    .line = reply[u"line"].toInt()};
    for (const auto& answer : reply[u"answers"].toArray()) {
        if (replies.each.size() < probes.size()) {
            replies.each.append(replyOf(answer, m_reading));
        }
    }
    return replies;
}

QJsonObject Attempt::load()
{
    if (!m_interpreter || std::exchange(m_loaded, true)) {
        m_interpreter = std::make_unique<Interpreter>(m_outline.dialect(), m_cancelled);
        m_loaded = true;
    }
    QJsonObject reply = m_interpreter->request({{u"load"_s, toJson(m_outline, m_reading)}});
    if (reply.contains(u"error")) {
        m_interpreter.reset();
    }
    return reply;
}

std::optional<Report> Attempt::compile()
{
    m_interpreter = std::make_unique<Interpreter>(m_outline.dialect(), m_cancelled);
    m_loaded = false;
    const QJsonObject reply = m_interpreter->request({{u"compile"_s, m_outline.source()}});
    if (!reply.contains(u"error")) {
        return std::nullopt;
    }
    if (!m_interpreter->isRunning()) {
        // None of the learner's code has run yet, so it is not to blame.
        return Report{
            Finding::Undecided,
            phrase("Check", "The program that runs the code did not start or did not answer.")};
    }
    return failure(Finding::Unreadable, oneLine(reply[u"error"].toString(), 300),
                   reply[u"line"].toInt());
}

Report Attempt::failure(Finding finding, const QString& error, int line) const
{
    const QStringList lines =
        m_outline.source().trimmed().isEmpty() ? QStringList() : m_outline.source().split(u'\n');
    // An engine may blame the end of the file, which is past its last line.
    const int last = m_outline.size() > 0 ? m_outline.at(m_outline.size() - 1).line : 0;
    const int marked = line > lines.size() || lines.value(line - 1).trimmed().isEmpty()
                           ? std::min(line, last)
                           : line;
    return {finding, causeOf(error, lines.value(marked - 1), m_outline.dialect()), error,
            std::max(0, marked)};
}

/// A quick look at a few scenes, which is enough to drop most readings.
bool Attempt::mayBeRightUnder(const Reading& reading)
{
    m_reading = reading;
    // Python is slow to start, but can load the code afresh. JavaScript is the other way round.
    if (m_outline.isPython() && m_interpreter && m_interpreter->isRunning()) {
        m_loaded = false;
    } else {
        m_interpreter.reset();
    }
    const QList<Probe> probes = probesFor(reading).first(scenesForQuickLook);
    const Replies replies = ask(probes, secondsForQuickLook);
    for (qsizetype index = 0; index < replies.each.size(); ++index) {
        const std::optional<bool> yes = replies.each[index].yes;
        if (!yes || probes[index].refutes(*yes)) {
            return false;
        }
    }
    return replies.error.isEmpty();
}

Report Attempt::checkUnder(const Reading& reading)
{
    m_reading = reading;
    if (m_loaded) {
        m_interpreter.reset();
    }
    const QList<Probe> probes = probesFor(reading);
    const Replies replies = ask(probes, secondsForProbes);
    Report report;
    if (!replies.error.isEmpty() || replies.each.isEmpty()) {
        report = failure(replies.error.startsWith(u"SyntaxError") ? Finding::Unreadable
                                                                  : Finding::Crashes,
                         replies.error, replies.line);
        if (!replies.each.isEmpty() && replies.each.size() < probes.size()) {
            report.counterexample = probes[replies.each.size()];
        }
    } else {
        judge(report, probes, replies);
    }
    report.reading = reading;
    report.scenesTried = replies.each.size();
    return report;
}

void Attempt::judge(Report& report, const QList<Probe>& probes, const Replies& replies)
{
    QList<Answered> answers;
    QList<qsizetype> unanswered;
    QSet<bool> onTouching;
    for (qsizetype index = 0; index < replies.each.size(); ++index) {
        const std::optional<bool> yes = replies.each[index].yes;
        if (!yes) {
            unanswered.append(index);
        } else if (probes[index].truth() == Relation::Touching) {
            onTouching.insert(*yes);
        } else {
            answers.append({probes[index], *yes});
        }
    }
    if (!unanswered.isEmpty()) {
        const qsizetype plainest = std::ranges::min(
            unanswered, {}, [&](qsizetype index) { return awkwardness(probes[index]); });
        report.counterexample = probes[plainest];
        judgeMissingAnswer(report, replies.each[plainest].other);
        return;
    }
    if (!onTouching.isEmpty()) {
        const Touching only = onTouching.contains(true) ? Touching::Counts : Touching::DoesNotCount;
        report.touching = onTouching.size() == 2 ? Touching::Mixed : only;
    }
    if (std::ranges::none_of(answers, &Answered::isWrong)) {
        report.finding = Finding::Right;
        const Text tried =
            phrase("Check",
                   "It was right in all %1 scenes tried. That is good evidence, but no proof.")
                .with(replies.each.size());
        report.message =
            report.touching ? symbols("%1 %2", tried, touchingText(*report.touching)) : tried;
        return;
    }
    report.finding = Finding::Wrong;
    report.touching.reset();
    const FaultRegion region = whereItFails(answers, m_reading.kind);
    report.message = region.words;
    report.counterexample = region.example;
    nameMistake(report, answers);
}

void Attempt::nameMistake(Report& report, const QList<Answered>& answers)
{
    std::tie(report.mistake, report.line) = mistakeInSource(m_outline, m_reading.routine);
    if (report.mistake.isEmpty()) {
        report.mistake = mistakeInBehaviour(answers, m_reading.kind);
    }
    if (report.mistake.isEmpty()) {
        report.mistake = mistakeInShifts(answers, [this](const QList<Probe>& probes) {
            QList<std::optional<bool>> yeses;
            std::ranges::transform(ask(probes, secondsForQuickLook).each, std::back_inserter(yeses),
                                   &Replies::One::yes);
            return yeses;
        });
    }
    // Swapping the two heights gives the same answers as subtracting them.
    if (report.mistake == u"y-up" && !Usage(m_outline, m_reading.routine).mentions({u"-"})) {
        report.mistake = u"wrong-shape"_s;
    }
}

void Attempt::judgeMissingAnswer(Report& report, const QString& other) const
{
    report.finding = Finding::NoAnswer;
    report.message = phrase("Check", "In this scene it gives %1.").with(other);
    if (other.startsWith(u'\'') || other.startsWith(u'"')) {
        report.mistake = u"string-answer"_s;
    } else if (other == u"None" || other == u"undefined") {
        const Usage usage(m_outline, m_reading.routine);
        static const QRegularExpression returnsPrint(uR"(\breturn\s+(print|console\.log)\b)"_s);
        const bool prints = (usage.mentions({u"print", u"log"}) && !usage.mentions({u"return"})) ||
                            m_outline.source().contains(returnsPrint);
        report.mistake = prints ? u"prints-answer"_s : u"no-return"_s;
    } else {
        std::tie(report.mistake, report.line) = mistakeInSource(m_outline, m_reading.routine);
    }
}

} // namespace hitbox
