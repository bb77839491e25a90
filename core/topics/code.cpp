#include "core/topics/code.h"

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

QString statement(const Assignment& assignment, const Grammar& grammar, Dialect dialect)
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

QStringList returnLines(const Code& code, const Grammar& grammar, Dialect dialect)
{
    if (!code.cases.isEmpty()) {
        QStringList lines;
        for (const Case& each : code.cases) {
            lines.append(statement(each, grammar, dialect));
        }
        return lines;
    }
    const QString negation = code.join == Code::Join::NoneOf ? grammar.notWord : QString();
    if (code.clauses.size() == 1 && negation.isEmpty()) {
        return {grammar.giveBack + u' ' + spell(code.clauses[0].expression, dialect) +
                grammar.terminator};
    }
    QStringList lines{grammar.giveBack + u' ' + negation + u'('};
    for (const Clause& clause : code.clauses) {
        const bool last = &clause == &code.clauses.last();
        lines.append(grammar.indent + spell(clause.expression, dialect) +
                     (last ? QString() : u' ' + joiningWord(code, grammar)));
    }
    lines.append(u')' + grammar.terminator);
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
        return symbols("Python (Pyxel)");
    case Dialect::Pseudocode:
        break;
    }
    return phrase("Code", "Pseudocode");
}

QList<CodePiece> codeLine(const Code& code, Dialect dialect)
{
    const Grammar grammar = grammarOf(dialect);
    const bool negated = code.join == Code::Join::NoneOf;
    QList<CodePiece> pieces;
    for (const Assignment& assignment : code.assignments) {
        if (assignment.step >= 0) {
            pieces.append({statement(assignment, grammar, dialect), assignment.step,
                           assignment.value.toString(Notation::Code)});
        }
    }
    if (!code.cases.isEmpty()) {
        const QString taken = code.takenCase
                                  ? statement(code.cases[*code.takenCase], grammar, dialect)
                                  : grammar.giveBack + u" …"_s;
        return pieces << CodePiece{taken, code.caseStep, code.takenCase ? QString() : u"?"_s,
                                   std::nullopt, true};
    }
    for (const Clause& clause : code.clauses) {
        if (&clause != &code.clauses.first()) {
            pieces.append({joiningWord(code, grammar)});
        } else {
            pieces.append(
                {negated ? grammar.giveBack + u' ' + grammar.notWord + u'(' : grammar.giveBack});
        }
        QString value = u"?"_s;
        if (clause.truth) {
            value = *clause.truth ? grammar.trueWord : grammar.falseWord;
        }
        pieces.append({spell(clause.expression, dialect), clause.step, value, clause.truth, true});
    }
    const QString ending = negated ? u')' + grammar.terminator : grammar.terminator;
    if (!pieces.isEmpty() && !ending.isEmpty()) {
        pieces.append({ending});
    }
    return pieces;
}

QString functionSource(const Code& code, Dialect dialect)
{
    const Grammar grammar = grammarOf(dialect);
    QStringList lines;
    for (const Text& comment : code.comments) {
        lines.append(grammar.comment + comment.toString());
    }
    QStringList parameters;
    for (const Text& parameter : code.parameters) {
        parameters.append(parameter.toString());
    }
    lines.append(grammar.header.arg(code.name.toString(), parameters.join(u", "_s)));
    for (const Assignment& assignment : code.assignments) {
        lines.append(grammar.indent + statement(assignment, grammar, dialect));
    }
    for (const QString& line : returnLines(code, grammar, dialect)) {
        lines.append(grammar.indent + line);
    }
    if (!grammar.footer.isEmpty()) {
        lines.append(grammar.footer);
    }
    return lines.join(u'\n') + u'\n';
}

QString pythonImports(const QString& source)
{
    const QStringList used = functionsUsed(source, {u"ceil"_s, u"sqrt"_s});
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
