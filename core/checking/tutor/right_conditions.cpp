#include "core/checking/tutor/right_conditions.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

QStringList boxConditions(const TruthTable& table, const QString& less)
{
    QStringList conditions;
    for (int question = 0; question < std::ssize(questionEdges); ++question) {
        const auto [left, right] = table.edgeWordsOf(question);
        if (left.isEmpty() || right.isEmpty()) {
            return {};
        }
        conditions.append(QStringList{left, less, right}.join(u' '));
    }
    return conditions;
}

QStringList circleConditions(const TruthTable& table, const QString& less)
{
    using enum BoxEdge;
    const QString x1 = table.wordsFor(table.middleOf(Left1, Right1));
    const QString y1 = table.wordsFor(table.middleOf(Top1, Bottom1));
    const QString r1 = table.wordsFor(table.radiusOf(Left1, Right1));
    const QString x2 = table.wordsFor(table.middleOf(Left2, Right2));
    const QString y2 = table.wordsFor(table.middleOf(Top2, Bottom2));
    const QString r2 = table.wordsFor(table.radiusOf(Left2, Right2));
    const bool lacksName = QStringList{x1, y1, r1, x2, y2, r2}.contains(QString());
    const bool subtractsSum = x1.contains(u' ') || y1.contains(u' '); // It would need brackets.
    if (lacksName || subtractsSum) {
        return {};
    }
    return {
        u"(%1 - %2) ** 2 + (%3 - %4) ** 2 %5 (%6 + %7) ** 2"_s.arg(x2, x1, y2, y1, less, r1, r2)};
}

} // namespace

QStringList rightConditions(const TruthTable& table)
{
    const QString less = table.likelyRule() == TouchRule::Counts ? u"<="_s : u"<"_s;
    if (table.isOfBoxes()) {
        return boxConditions(table, less);
    }
    return table.pair() == PairKind::Circles ? circleConditions(table, less) : QStringList();
}

} // namespace hitbox::lifting
