#include "core/topics/written_function.h"

#include "core/topics/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

const QRegularExpression& modelToken()
{
    static const QRegularExpression token(uR"([A-Za-z_]\w*|[<>]=?)"_s);
    return token;
}

/// From a lesson's names to the learner's.
QHash<QString, QString> learnersNames()
{
    QHash<QString, QString> names{{u"distance"_s, distanceVariable().toString()},
                                  {u"radiusSum"_s, phrase("Variable", "radiusSum").toString()}};
    for (const int number : {1, 2}) {
        const Variables own(number);
        for (const auto& [model, name] : {std::pair{u"x"_s, own.x},
                                          {u"y"_s, own.y},
                                          {u"radius"_s, own.radius},
                                          {u"w"_s, own.width},
                                          {u"h"_s, own.height}}) {
            names.insert(model + QString::number(number), name.toString());
        }
    }
    for (const int number : {1, 2, 3, 4}) {
        names.insert(u"question%1"_s.arg(number),
                     symbols("%1%2", phrase("Variable", "question"), number).toString());
        names.insert(u"apart%1"_s.arg(number),
                     symbols("%1%2", phrase("Variable", "apart"), number).toString());
    }
    return names;
}

} // namespace

QString WrittenLine::lead(Dialect dialect) const
{
    if (name.isEmpty()) {
        return u"return "_s;
    }
    return (dialect == Dialect::Python ? QString() : u"let "_s) + name + u" = "_s;
}

QStringList WrittenFunction::parameters() const
{
    QStringList names;
    for (const Text& parameter : emptyFunction(pair).parameters) {
        names.append(parameter.toString());
    }
    return names;
}

QString WrittenFunction::source() const
{
    const bool isPython = dialect == Dialect::Python;
    QString all = (isPython ? u"def %1(%2):\n"_s : u"function %1(%2) {\n"_s)
                      .arg(emptyFunction(pair).name.toString(), parameters().join(u", "_s));
    for (const WrittenLine& line : lines) {
        all += (isPython ? u"    %1\n"_s : u"  %1;\n"_s).arg(line.lead(dialect) + line.expression);
    }
    if (!isPython) {
        return all + u"}\n"_s;
    }
    if (all.contains(u"pyxel.")) {
        all.prepend(u"import pyxel\n\n"_s);
    }
    if (all.contains(u"math.")) {
        all.prepend(u"import math\n\n"_s);
    }
    const QString imports = pythonImports(QString(all).remove(u"math.sqrt"_s));
    return imports.isEmpty() ? all : imports + u'\n' + all;
}

Result<WrittenLine> readModelLine(const QString& typed)
{
    static const QRegularExpression form(
        uR"(^(?:return\b|([A-Za-z_]\w*) ?=(?!=)) ?([\w .,()*/+<>=-]{1,200})$)"_s);
    const auto match = form.match(typed.simplified());
    const QString expression = match.captured(2);
    if (!match.hasMatch() || expression.count(u'(') != expression.count(u')')) {
        return phrase("Lesson",
                      "Write a line such as “dx = x2 - x1”, or one that starts with “return”.");
    }
    return WrittenLine{match.captured(1), expression};
}

QString modelLineText(const WrittenLine& line)
{
    return line.expression.isEmpty() ? line.name : line.lead(Dialect::Python) + line.expression;
}

Result<void> checkModelLine(const WrittenLine& line, const QList<WrittenLine>& earlier,
                            const Pair& pair)
{
    const QHash<QString, QString> names = learnersNames();
    QStringList known;
    for (const QString& parameter : WrittenFunction{pair}.parameters()) {
        known.append(names.key(parameter, parameter));
    }
    std::ranges::transform(earlier, std::back_inserter(known), &WrittenLine::name);
    const QStringList builtIn = u"sqrt abs min max and or not < <= > >="_s.split(u' ');
    for (const auto& token : modelToken().globalMatch(line.expression)) {
        if (!known.contains(token.captured()) && !builtIn.contains(token.captured())) {
            return phrase("Lesson", "The line cannot use “%1”. It can use: %2.")
                .with(token.captured(), known.join(u", "_s));
        }
    }
    return require(!known.contains(line.name) && !builtIn.contains(line.name),
                   phrase("Lesson", "The name “%1” is taken.").with(line.name));
}

WrittenLine inLearnersWords(const WrittenLine& model, Dialect dialect, bool otherRule)
{
    QHash<QString, QString> words = learnersNames();
    if (otherRule) {
        words.insert({{u"<"_s, u"<="_s}, {u"<="_s, u"<"_s}, {u">"_s, u">="_s}, {u">="_s, u">"_s}});
    }
    if (dialect != Dialect::Python) {
        words.insert({{u"and"_s, u"&&"_s}, {u"or"_s, u"||"_s}, {u"not"_s, u"!"_s}});
    }
    QString expression;
    qsizetype done = 0;
    for (const auto& token : modelToken().globalMatch(model.expression)) {
        expression += model.expression.sliced(done, token.capturedStart() - done) +
                      words.value(token.captured(), token.captured());
        done = token.capturedEnd();
    }
    expression += model.expression.sliced(done);
    return {words.value(model.name, model.name), expression.replace(u"! "_s, u"!"_s)};
}

} // namespace hitbox
