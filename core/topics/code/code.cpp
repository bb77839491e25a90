#include "core/topics/code/code.h"

#include "core/topics/code/listing.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// How one dialect spells the parts of a function.
struct Grammar {
    QString comment;
    QString header; ///< %1 is the name, %2 the parameters.
    QString footer;
    QString indent;
    QString assignment;
    QString giveBack;
    QString terminator;
    QString andWord;
    QString orWord;
    QString notWord;
    QString trueWord;
    QString falseWord;
};

Grammar grammarOf(Dialect dialect)
{
    switch (dialect) {
    case Dialect::JavaScript:
        return {u"// "_s,
                u"function %1(%2) {"_s,
                u"}"_s,
                u"  "_s,
                u"let %1 = %2;"_s,
                u"return"_s,
                u";"_s,
                u"&&"_s,
                u"||"_s,
                u"!"_s,
                u"true"_s,
                u"false"_s};
    case Dialect::Python:
        return {u"# "_s, u"def %1(%2):"_s, {},      u"    "_s, u"%1 = %2"_s, u"return"_s,
                {},      u"and"_s,         u"or"_s, u"not "_s, u"True"_s,    u"False"_s};
    case Dialect::Pseudocode:
        break;
    }
    return {u"// "_s,
            phrase("Code", "function").toString() + u" %1(%2)"_s,
            {},
            u"    "_s,
            u"%1 ← %2"_s,
            phrase("Code", "return").toString(),
            {},
            phrase("Code", "and").toString(),
            phrase("Code", "or").toString(),
            phrase("Code", "not").toString() + u' ',
            phrase("Code", "true").toString(),
            phrase("Code", "false").toString()};
}

QString spell(const Text& expression, Dialect dialect)
{
    QString source = expression.toString(Notation::Code);
    if (dialect == Dialect::Pseudocode) {
        source.replace(u"<="_s, u"≤"_s).replace(u">="_s, u"≥"_s).replace(u"sqrt("_s, u"√("_s);
        source.replace(u'*', u'×').replace(u'-', u'−').replace(u"=="_s, u"="_s);
    }
    return source;
}

QString statement(const Definition& assignment, const Grammar& grammar, Dialect dialect)
{
    return grammar.assignment.arg(assignment.name.toString(),
                                  spell(assignment.expression, dialect));
}

QString joiningWord(const Code& code, const Grammar& grammar)
{
    return code.join == Code::Join::AllOf ? grammar.andWord : grammar.orWord;
}

QString statement(const Case& each, const Grammar& grammar, Dialect dialect)
{
    QString result =
        grammar.giveBack + u" ["_s + spell(each.values, dialect) + u']' + grammar.terminator;
    if (each.condition.isEmpty()) {
        return result;
    }
    const Text condition =
        dialect == Dialect::JavaScript ? Text(nullptr, "if (%1) %2") : Text(nullptr, "%3 %1: %2");
    const Text word = dialect == Dialect::Python ? symbols("if") : phrase("Code", "if");
    return condition.with(spell(each.condition, dialect), result, word).toString();
}

QString headerOf(const Code& code, const Grammar& grammar)
{
    QStringList parameters;
    for (const Text& parameter : code.parameters) {
        parameters.append(parameter.toString());
    }
    return grammar.header.arg(code.name.toString(), parameters.join(u", "_s));
}

QString wordFor(std::optional<bool> truth, const Grammar& grammar)
{
    if (!truth) {
        return u"?"_s;
    }
    return *truth ? grammar.trueWord : grammar.falseWord;
}

/// What the clauses come to together.
std::optional<bool> answerOf(const Code& code)
{
    if (code.hidesAnswer || std::ranges::any_of(code.clauses, [](const Clause& clause) {
            return !clause.truth.has_value();
        })) {
        return std::nullopt;
    }
    const bool wanted = code.join == Code::Join::AllOf;
    return std::ranges::all_of(code.clauses,
                               [wanted](const Clause& clause) { return clause.truth == wanted; });
}

enum class Opening : std::uint8_t { BeforeFirstClause, OnItsOwnLine };

/// One line for each clause, which together make one statement.
QList<CodeLine> clauseLines(const Code& code, const Grammar& grammar, Dialect dialect,
                            Opening place)
{
    QList<CodeLine> lines;
    for (const Clause& clause : code.clauses) {
        const QString joint = lines.isEmpty() ? QString() : joiningWord(code, grammar) + u' ';
        lines.append({joint + spell(clause.expression, dialect), 3, clause.step,
                      wordFor(clause.truth, grammar), clause.truth});
    }
    if (lines.isEmpty()) {
        return {};
    }
    const QString negation = code.join == Code::Join::NoneOf ? grammar.notWord : QString();
    const bool bracketed = code.clauses.size() > 1 || !negation.isEmpty();
    const QString opening = grammar.giveBack + u' ' + (bracketed ? negation + u'(' : QString());
    lines.last().source += (bracketed ? u")"_s : QString()) + grammar.terminator;
    if (bracketed && place == Opening::OnItsOwnLine) {
        const std::optional<bool> answer = answerOf(code);
        lines.prepend({opening, 1, code.answerStep(), wordFor(answer, grammar), answer});
    } else {
        lines.first().source.prepend(opening);
        lines.first().depth = 1;
    }
    return lines;
}

QList<CodeLine> bodyLines(const Code& code, const Grammar& grammar, Dialect dialect)
{
    QList<CodeLine> lines;
    for (const ListingLine& line : code.body.isEmpty()
                                       ? QList<ListingLine>()
                                       : Listing{code.body, code.flags}.lines(dialect)) {
        const auto found = std::ranges::find(code.notes, line.tag, &BodyNote::tag);
        const BodyNote& note = found == code.notes.end() ? code.notes.first() : *found;
        const QString value = note.isTest ? wordFor(note.truth, grammar) : QString();
        lines.append({line.source, line.depth + 1, note.step, value, note.truth, note.lastStep});
    }
    return lines;
}

QStringList functionsUsed(const QString& source, const QStringList& names)
{
    QStringList used = names;
    used.removeIf([&](const QString& name) { return !source.contains(name + u'('); });
    return used;
}

} // namespace

Text nameOf(Dialect dialect)
{
    switch (dialect) {
    case Dialect::JavaScript:
        return symbols("JavaScript (p5.js)");
    case Dialect::Python:
        return symbols("Python (%1)", nameOf(libraryFor(dialect)));
    case Dialect::Pseudocode:
        break;
    }
    return phrase("Code", "Pseudocode");
}

Dialect dialectOf(Course::Library library)
{
    return library == Course::Library::P5 ? Dialect::JavaScript : Dialect::Python;
}

Course::Library libraryFor(Dialect dialect)
{
    const Course::Library own = installedCourse().library;
    if (own != Course::Library::Any &&
        (dialect == Dialect::Pseudocode || dialectOf(own) == dialect)) {
        return own;
    }
    return dialect == Dialect::Python ? Course::Library::Pyxel : Course::Library::P5;
}

QList<CodeLine> codeLines(const Code& code, Dialect dialect)
{
    if (code.isEmpty()) {
        return {};
    }
    const Grammar grammar = grammarOf(dialect);
    QList<CodeLine> lines{{headerOf(code, grammar)}};
    for (const Definition& assignment : code.assignments) {
        if (assignment.step >= 0) {
            lines.append({statement(assignment, grammar, dialect), 1, assignment.step,
                          assignment.value.toString(Notation::Code)});
        }
    }
    lines += clauseLines(code, grammar, dialect, Opening::OnItsOwnLine) +
             bodyLines(code, grammar, dialect);
    if (!code.cases.isEmpty()) {
        lines.append(code.takenCase
                         ? CodeLine{statement(code.cases[*code.takenCase], grammar, dialect), 1,
                                    code.caseStep}
                         : CodeLine{grammar.giveBack + u" …"_s, 1, code.caseStep, u"?"_s});
    }
    if (!grammar.footer.isEmpty()) {
        lines.append({grammar.footer});
    }
    return lines;
}

QString functionSource(const Code& code, Dialect dialect)
{
    const Grammar grammar = grammarOf(dialect);
    QStringList lines;
    for (const Text& comment : code.comments) {
        lines.append(grammar.comment + comment.toString());
    }
    lines.append(headerOf(code, grammar));
    for (const Definition& assignment : code.assignments) {
        lines.append(grammar.indent + statement(assignment, grammar, dialect));
    }
    for (const Case& each : code.cases) {
        lines.append(grammar.indent + statement(each, grammar, dialect));
    }
    for (const CodeLine& line : clauseLines(code, grammar, dialect, Opening::BeforeFirstClause) +
                                    bodyLines(code, grammar, dialect)) {
        lines.append(grammar.indent.repeated(line.depth) + line.source);
    }
    if (!grammar.footer.isEmpty()) {
        lines.append(grammar.footer);
    }
    if (!code.helpers.isEmpty()) {
        lines.append((dialect == Dialect::Python ? u"\n\n"_s : u"\n"_s) +
                     Listing{code.helpers, code.flags}.source(dialect).trimmed());
    }
    return lines.join(u'\n') + u'\n';
}

QString pythonImports(const QString& source)
{
    const QStringList used = functionsUsed(source, {u"ceil"_s, u"floor"_s, u"sqrt"_s});
    return used.isEmpty() ? QString() : u"from math import %1\n"_s.arg(used.join(u", "_s));
}

QString completeSource(const Code& code, Dialect dialect)
{
    const QString source = functionSource(code, dialect);
    QString preamble;
    if (dialect == Dialect::Python) {
        if (const QString imports = pythonImports(source); !imports.isEmpty()) {
            preamble = imports + u"\n\n"_s;
        }
    } else if (dialect == Dialect::JavaScript) {
        for (const QString& name :
             functionsUsed(source, {u"sqrt"_s, u"abs"_s, u"min"_s, u"max"_s, u"ceil"_s})) {
            const Text note =
                phrase("Code", "%1 comes with p5.js. In plain JavaScript, write Math.%1.");
            preamble += u"// "_s + note.with(name).toString() + u'\n';
        }
    }
    return preamble + source;
}

} // namespace hitbox
