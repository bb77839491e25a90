#include "core/topics/plain_text.h"

#include "core/topics/vocabulary.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString joined(const Terms& terms)
{
    QStringList words;
    for (const Term& term : terms) {
        words.append(term.text.toString());
    }
    return words.join(u' ');
}

} // namespace

Text numbersOf(const Shape& shape, const QList<Field>& fields)
{
    Text all;
    if (std::holds_alternative<Polygon>(shape.figure)) {
        QStringList corners;
        for (const Point corner : shape.figure.corners()) {
            corners.append(coordinates({corner.x}, {corner.y}).toString());
        }
        return phrase("Corners", "%1: corners %2.").with(shape.label(), corners.join(u", "_s));
    }
    for (const Field field : fields) {
        const Text one = symbols("%1\u00a0=\u00a0%2", courseNameOf(field), valueOf(shape, field));
        all = all.isEmpty() ? one : symbols("%1, %2", all, one);
    }
    return symbols("%1: %2.", shape.label(), all);
}

Text namesOf(const Pair& pair)
{
    return phrase("Panel", "Shape 1 is %1, shape 2 is %2.")
        .with(pair.first.label(), pair.second.label());
}

Text givens(const Pair& pair)
{
    return symbols("%1   %2\n%3", numbersOf(pair.first, fieldsOf(pair.first.figure)),
                   numbersOf(pair.second, fieldsOf(pair.second.figure)), ruleSentence(pair.rule));
}

QString plainText(const Verdict& verdict)
{
    return verdict.headline().toString() + u". "_s + verdict.detail.toString();
}

QString plainWorking(const Step& step)
{
    QStringList parts{joined(step.formula), joined(step.numbers), step.result.text.toString()};
    if (step.isQuestion) {
        parts.append(step.answer ? yesOrNo(*step.answer).toString() : u"?"_s);
    }
    parts.removeAll(QString());
    return parts.join(step.isQuestion ? u"    "_s : u" "_s);
}

QString plainSentence(const Step& step)
{
    const QString number = step.number > 0 ? u"%1. "_s.arg(step.number) : QString();
    return number + step.sentence.toString();
}

QString plainText(const Explanation& explanation)
{
    QStringList lines;
    if (explanation.verdict) {
        lines.append(plainText(*explanation.verdict));
    }
    if (explanation.approximation) {
        lines.append(explanation.approximation->method.toString() + u": "_s +
                     plainText(*explanation.approximation));
    }
    if (!explanation.introduction.isEmpty()) {
        lines.append(explanation.introduction.toString());
    }
    for (int index = 0; index < explanation.stepCount(); ++index) {
        const Step& step = explanation.steps[index];
        lines.append(plainSentence(step));
        if (const QString working = plainWorking(step); !working.isEmpty()) {
            lines.append(u"    "_s + working);
        }
        if (index < explanation.opposites.size()) {
            lines.append(u"    "_s + plainWorking(explanation.opposites[index]));
        }
        for (const Text& note : step.notes) {
            lines.append(u"    "_s + note.toString());
        }
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace hitbox
