#include "core/topics/plain_text.h"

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
    if (!explanation.introduction.isEmpty()) {
        lines.append(explanation.introduction.toString());
    }
    for (const Step& step : explanation.steps) {
        lines.append(plainSentence(step));
        if (const QString working = plainWorking(step); !working.isEmpty()) {
            lines.append(u"    "_s + working);
        }
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace hitbox
