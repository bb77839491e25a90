#include "core/checking/batch.h"
#include "core/text/language.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;

namespace {

const std::atomic_bool never = false;

QString boxes(const QString& body)
{
    return u"def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n    "_s + body + u'\n';
}

QString circles(const QString& condition)
{
    return u"function hit(a, b) {\n  const dx = b.x - a.x;\n  const dy = b.y - a.y;\n  return %1;\n}\n"_s
        .arg(condition);
}

Dialect dialectOf(const QString& source)
{
    return source.contains(u"function") ? Dialect::JavaScript : Dialect::Python;
}

Tutoring tutoringOf(const QString& source)
{
    Attempt attempt(source, dialectOf(source), never);
    const Report report = attempt.check(Wishes());
    return tutoringFor(attempt.outline(), report, decidingTestOf(report), {}, never);
}

/// "+2" for an item that is on line 2, "~2" for one that almost is, and "-" for one that is
/// missing.
QString summaryOf(const Checklist& list)
{
    QStringList items;
    for (const Checklist::Item& item : list.items) {
        items.append(u"+~-"_s.at(static_cast<qsizetype>(item.state)) +
                     (item.line > 0 ? QString::number(item.line) : QString()));
    }
    return items.join(u' ');
}

} // namespace

class TutorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void aFaultIsPlacedAndRepaired_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("checklist");
        QTest::addColumn<QString>("changes");
        const QString inX = u"x1 + w1 > x2 and x1 < x2 + w2"_s;
        QTest::newRow("a sign") << boxes(u"return (%1\n and y1 + h1 < y2 and y1 < y2 + h2)"_s.arg(
                                       inX))
                                << u"+2 +2 ~3 +3"_s << u"3 < → >"_s;
        QTest::newRow("a name") << boxes(u"return %1 and y1 + h2 > y2 and y1 < y2 + h2"_s.arg(inX))
                                << u"+2 +2 ~2 +2"_s << u"2 h2 → h1"_s;
        QTest::newRow("a question is missing")
            << boxes(u"return %1 and y1 + h1 > y2"_s.arg(inX)) << u"+2 +2 +2 -"_s
            << u"2 x1 + w1 > x2 → x1 + w1 > x2 and y1 < y2 + h2"_s;
        QTest::newRow("an elif chain")
            << boxes(
                   u"if x1 + w1 < x2 or x1 > x2 + w2:\n        return False\n    elif y1 + h1 < y2 and y1 > y2 + h2:\n        return False\n    return True"_s)
            << u"+2 +2 +4 +4"_s << u"4 and → or"_s;
        QTest::newRow("no square") << circles(u"dx * dx + dy * dy < a.r + b.r"_s)
                                   << u"+2 +3 +4 +4 ~4"_s << u"4 a.r + b.r → (a.r + b.r) ** 2"_s;
        QTest::newRow("a sign, of circles") << circles(u"sqrt(dx * dx + dy * dy) > a.r + b.r"_s)
                                            << u"+2 +3 +4 +4 ~4"_s << u"4 > → <"_s;
        QTest::newRow("one radius twice") << circles(u"sqrt(dx * dx + dy * dy) < a.r + a.r"_s)
                                          << u"+2 +3 +4 - -"_s << u"4 a.r → b.r"_s;
        QTest::newRow("a caret") << circles(u"sqrt(dx ^ 2 + dy ^ 2) < a.r + b.r"_s) << QString()
                                 << u"4 ^ → **|4 ^ → **"_s;
        QTest::newRow("inline, in a game")
            << u"function draw() {\n rect(a.x, a.y, a.w, a.h); rect(b.x, b.y, b.w, b.h);\n if (a.x + a.w > b.x && a.x < b.x + b.w &&\n a.y + b.h > b.y && a.y < b.y + b.h) lives--;\n print(a.h);\n}"_s
            << u"+3 +3 +4 ~4"_s << u"4 b.h → a.h"_s;
    }

    void aFaultIsPlacedAndRepaired()
    {
        QFETCH(QString, source);
        QFETCH(QString, checklist);
        QFETCH(QString, changes);
        const Tutoring tutoring = tutoringOf(source);
        QCOMPARE(summaryOf(tutoring.checklist), checklist);
        const Repair repair = tutoring.repair.value_or(Repair());
        QStringList made;
        for (const Repair::Change& change : repair.changes) {
            made.append(
                u"%1 %2 → %3"_s.arg(QString::number(change.line), change.from, change.edit.text));
        }
        QCOMPARE(made.join(u'|'), changes);
        QCOMPARE(Attempt(repair.source, dialectOf(source), never).check(Wishes()).finding,
                 Finding::Right);
    }

    void aFaultInTheLogicIsRepaired_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("repaired");
        const QString notInX = u"x1 not in range(x2, x2 + w2)"_s;
        const QString apartInY = u"y1 + h1 < y2 or y1 > y2 + h2"_s;
        QTest::newRow("not in a range")
            << u"return not (%1 or %2)"_s.arg(notInX, apartInY)
            << u"return not (x2 > x1 + w1 or x1 > x2 + w2 or %1)"_s.arg(apartInY);
        const QString inY = u"y1 + h1 >= y2 and y1 <= y2 + h2"_s;
        const QString inX = u"x2 <= x1 <= x2 + w2 or x1 <= x2 <= x1 + w1"_s;
        QTest::newRow("an or that becomes an and")
            << u"return %1 or %2"_s.arg(inX, inY) << u"return (%1) and %2"_s.arg(inX, inY);
        const QString apartInX = u"x1 + w1 < x2 or x1 > x2 + w2"_s;
        QTest::newRow("a change inside a new not")
            << u"return (%1) and (%2)"_s.arg(apartInX, apartInY)
            << u"return not ((%1) or (%2))"_s.arg(apartInX, apartInY);
        QTest::newRow("a not without brackets")
            << u"return not %1 or %2"_s.arg(apartInX, apartInY)
            << u"return not (%1 or %2)"_s.arg(apartInX, apartInY);
        QTest::newRow("a whole axis")
            << u"return "_s + inY
            << u"return y1 + h1 >= y2 and x2 <= x1 + w1 and x1 <= x2 + w2 and y1 <= y2 + h2"_s;
        const QString refuses = u"if %1:\n        return False"_s;
        const QString accepts = u"\n    else:\n        return True"_s;
        const QString rest = u"\n    "_s + refuses.arg(apartInY) + accepts;
        QTest::newRow("an else that answers too soon")
            << refuses.arg(apartInX) + accepts + rest << refuses.arg(apartInX) + rest;
        const QString overlapInX = u"x1 + w1 >= x2 and x1 <= x2 + w2"_s;
        const QString ending = u":\n        return True\n    return False"_s;
        QTest::newRow("an elif that should be an and")
            << u"if %1:\n        return True\n    elif %2"_s.arg(overlapInX, inY) + ending
            << u"if %1 and %2"_s.arg(overlapInX, inY) + ending;
        QTest::newRow("the faulty comparison is mended, and not silenced")
            << u"return not (%1 or y1 + h1 < y2 or y1 > x2 + h2)"_s.arg(apartInX)
            << u"return not (%1 or %2)"_s.arg(apartInX, apartInY);
        const QString flag =
            u"if %1 or %2:\n        apart = %3\n    else:\n        apart = False\n    return not apart"_s
                .arg(apartInX, apartInY);
        QTest::newRow("a flag") << flag.arg(u"False"_s) << flag.arg(u"True"_s);
    }

    void aFaultInTheLogicIsRepaired()
    {
        QFETCH(QString, body);
        QFETCH(QString, repaired);
        QCOMPARE(tutoringOf(boxes(body)).repair.value_or(Repair()).source, boxes(repaired));
    }

    void writingTheWholeTestIsNoRepair()
    {
        const Tutoring tutoring = tutoringOf(boxes(
            u"if w1 < w2 and h1 < h2 + x1 + x2 + y1 + y2:\n        return True\n    return False"_s));
        QVERIFY(!tutoring.repair);
        QVERIFY(tutoring.freshStart);
    }

    void aFreshStartKeepsTheSignatureAndTheNames()
    {
        const QString start =
            u"def bate(r, s):\n    xa, ya, la, aa = r\n    xb, yb, lb, ab = s\n"_s;
        const Tutoring tutoring =
            tutoringOf(start + u"    return xa + la == xb + lb or ya + aa == yb + ab\n"_s);
        QVERIFY(!tutoring.repair);
        const QString fresh = tutoring.freshStart.value_or(Repair()).source;
        QVERIFY2(fresh.startsWith(start + u"    return (xb <= xa + la\n"_s), qPrintable(fresh));
    }

    void theTraceHasTheCallTheNumbersAndWhatWasNotReached()
    {
        Attempt attempt(
            boxes(
                u"gap = x2 - x1\n    if gap > w1 or 0 < y1 < y2:\n        return False\n    return x1 < x2 + w2"_s),
            Dialect::Python, never);
        attempt.check(Wishes());
        const Trace trace = attempt.trace({Rectangle{10, 20, 30, 40}, Rectangle{15, 25, 5, 5}});
        QStringList steps{trace.call};
        for (const Trace::Step& step : trace.steps) {
            steps.append(u"%1: %2"_s.arg(step.line).arg(step.value));
        }
        QCOMPARE(steps.join(u'|'),
                 u"hit(10, 20, 30, 40, 15, 25, 5, 5)|2: 5|3: 5 > 30|3: 0 < 20 < 25|4: False|5: ");
    }

    void aSlipOnALineThatNeverRunsIsNotNamed()
    {
        const QString slip = u"return x1 or x2 < y1"_s;
        QCOMPARE(
            Attempt(
                boxes(u"if x1 + w1 + h1 < x2 + w2 + h2 + y2:\n        return True\n    "_s + slip),
                Dialect::Python, never)
                .check(Wishes())
                .namedMistake(),
            Mistake::BareOperand);
        QVERIFY(Attempt(boxes(u"return x1 + w1 + h1 < x2 + w2 + h2 + y2\n    "_s + slip),
                        Dialect::Python, never)
                    .check(Wishes())
                    .namedMistake() != Mistake::BareOperand);
    }

    void aboveAndBelowFollowTheNames()
    {
        const auto messageWith = [](const QString& names) {
            const QString source =
                u"def hit(a, b):\n    x1, %1, x2, %2 = a\n    return x2 > b[0] and x1 < b[2] and %2 > b[1]\n"_s
                    .arg(names.section(u' ', 0, 0), names.section(u' ', 1));
            return Attempt(source, Dialect::Python, never)
                .check(Wishes{.form = ArgumentForm::CornerTuples})
                .message.toString();
        };
        QVERIFY(messageWith(u"y_top y_bottom"_s).contains(u"straight above"));
        QVERIFY(messageWith(u"y_inf y_sup"_s).contains(u"straight below"));
        QVERIFY(messageWith(u"y_inf y_sup"_s).contains(u"The picture has y pointing down"));
        QVERIFY(!messageWith(u"y_top y_bottom"_s).contains(u"pointing"));
    }

    void theUsualErrorsGetTheirCause_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        QTest::newRow("backwards") << boxes(u"x1 + w1 = right"_s) << u"written backwards"_s;
        QTest::newRow("elif") << boxes(u"elif x1 < x2:\n        return True"_s) << u"needs an if"_s;
        QTest::newRow("e") << boxes(u"return x1 < x2 e y1 < y2"_s) << u"“e” is no word"_s;
        QTest::newRow("ou") << boxes(u"if x1 < x2 ou y1 < y2:\n        return True"_s)
                            << u"“ou” is no word"_s;
        QTest::newRow("en") << circles(u"dx < 1 en dy < 1"_s) << u"“en” is no word"_s;
        QTest::newRow("of") << circles(u"dx < 1 of dy < 1"_s) << u"“of” is no word"_s;
        QTest::newRow("Falso") << boxes(u"return Falso"_s) << u"Falso is no word"_s;
        QTest::newRow("11") << u"def hit(x1, y1, 11, a1):\n    return True"_s
                            << u"11 is a number"_s;
        QTest::newRow("a single =")
            << boxes(u"if x1 + w1 = x2:\n        return True"_s) << u"A single ="_s;
    }

    void theUsualErrorsGetTheirCause()
    {
        QFETCH(QString, source);
        QFETCH(QString, cause);
        const QString message =
            Attempt(source, dialectOf(source), never).check(Wishes()).message.toString();
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void aNameThatSaysOtherwiseIsPointedOutAndNotUsed()
    {
        const QString source =
            u"def hit(a, b):\n    x1, y1, width1, height1 = a\n    x2, y2, width2, height2 = b\n"
            "    return x1 < x2 + width2 and x1 + width1 > x2 and y1 < y2 + height2 and y1 + height1 > y2\n"_s;
        const Checklist list = Attempt(source, Dialect::Python, never)
                                   .check(Wishes{.form = ArgumentForm::CornerTuples})
                                   .checklist;
        QVERIFY2(list.conclusion.toString().contains(u"an edge, and not a size"),
                 qPrintable(list.conclusion.toString()));
        QVERIFY2(list.aim.toString().contains(u"x2 <= a[2]"), qPrintable(list.aim.toString()));
    }

    void aNameThatIsUnpackedTwiceIsPointedOut()
    {
        const QString source = u"def hit(a, b):\n    l1, t1, r1, b1 = a\n    l2, t2, r2, b1 = b\n"
                               "    return l2 < r1 and l1 < r2 and t2 < b1 and t1 < b1\n"_s;
        const QString said = Attempt(source, Dialect::Python, never)
                                 .check(Wishes{.form = ArgumentForm::CornerTuples})
                                 .checklist.conclusion.toString();
        QVERIFY2(said.startsWith(u"Mind the name “b1”: it is given a value from each"),
                 qPrintable(said));
    }

    void whatARepairLeavesOverIsCounted()
    {
        const Tutoring tutoring = tutoringOf(boxes(
            u"return x1 + w1 > x2 and x1 < x2 + w2 and y1 + h1 > y2 and x2 < x1 + w1 and y1 > y2 + h2"_s));
        QCOMPARE(tutoring.repair.value_or(Repair()).leftoverCount, 1);
    }

    void aRuleIsGivenOnlyWhereItFits_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<bool>("fits");
        QTest::newRow("pairs") << u"a[:2] < b[2:]"_s << u"whole-tuples"_s << true;
        QTest::newRow("slices of one") << u"a[:1] < b[2:3]"_s << u"whole-tuples"_s << false;
        QTest::newRow("equal") << u"a[0] == b[0]"_s << u"equality"_s << true;
        QTest::newRow("in") << u"a in b"_s << u"equality"_s << false;
    }

    void aRuleIsGivenOnlyWhereItFits()
    {
        QFETCH(QString, condition);
        QFETCH(QString, mistake);
        QFETCH(bool, fits);
        const Report report =
            Attempt(u"def hit(a, b):\n    return %1\n"_s.arg(condition), Dialect::Python, never)
                .check(Wishes{.form = ArgumentForm::CornerTuples});
        QCOMPARE(report.finding, Finding::Wrong);
        QCOMPARE(report.mistake == mistake, fits);
    }

    void anElseThatIsLeftOutIsPlacedOnItsOwnLine()
    {
        const QString branch = u"if %1:\n        return False\n    else:\n        return True"_s;
        const Tutoring tutoring =
            tutoringOf(boxes(branch.arg(u"x1 + w1 < x2 or x1 > x2 + w2"_s) + u"\n    "_s +
                             branch.arg(u"y1 + h1 < y2 or y1 > y2 + h2"_s)));
        QCOMPARE(tutoring.repair.value_or(Repair()).changes.value(0).line, 4);
    }

    void anOverwrittenParameterIsNamedOnItsLine()
    {
        const auto reportWith = [](const QString& value) {
            const QString source =
                u"def hit(a, b):\n    a = %1\n    return a[0] < b[2]\n"_s.arg(value);
            return Attempt(source, Dialect::Python, never)
                .check(Wishes{.form = ArgumentForm::CornerTuples});
        };
        const Report report = reportWith(u"(0, 0, 5, 5)"_s);
        QCOMPARE(report.namedMistake(), Mistake::ShapeOverwritten);
        QCOMPARE(report.line, 2);
        QVERIFY(reportWith(u"list(a)"_s).namedMistake() != Mistake::ShapeOverwritten);
    }

    void aRangeIsNoWordForAnEdge()
    {
        const Tutoring tutoring =
            tutoringOf(boxes(u"return x1 in range(x2, x2 + w2) or y1 in range(y2, y2 + h2)"_s));
        QVERIFY(!tutoring.checklist.aim.isEmpty());
        QVERIFY(!tutoring.checklist.aim.toString().contains(u"range"));
    }

    void aComparisonThatIsNeverReachedIsQuotedAndNotCalledMissing()
    {
        const Tutoring tutoring =
            tutoringOf(boxes(u"return x1 + w1 > x2 and x1 < x2 + w2\n    return y1 + h1 > y2"_s));
        const QString said = tutoring.checklist.conclusion.toString();
        QVERIFY2(said.startsWith(u"“y1 + h1 > y2” decides nothing"), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(TutorTest)
#include "tutor_test.moc"
