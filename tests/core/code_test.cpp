#include "core/scene/field.h"
#include "core/text/language.h"
#include "core/topics/pair_table.h"
#include "core/topics/topic.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString argumentsOf(const Pair& pair, bool byCentre = false)
{
    QStringList numbers;
    for (const Shape* shape : {&pair.first, &pair.second}) {
        if (entryOf(pair.kind()).takesCorners || std::holds_alternative<Polygon>(shape->figure)) {
            QStringList corners;
            for (const Point corner : shape->figure.corners()) {
                corners.append(u"[%1, %2]"_s.arg(corner.x).arg(corner.y));
            }
            numbers.append(u'[' + corners.join(u", "_s) + u']');
            continue;
        }
        const Rectangle box = bounds(shape->figure);
        for (const Field field : fieldsOf(shape->figure)) {
            const Coord span =
                (field == Field::X ? box.width : 0) + (field == Field::Y ? box.height : 0);
            numbers.append(verbatim(half(2 * valueOf(*shape, field) + (byCentre ? span : 0)))
                               .toString(Notation::Code));
        }
    }
    return numbers.join(u", "_s);
}

Outcome runProgram(const QString& source, bool python)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"program"_s);
    writeFile(path, source.toUtf8());
    return run(python ? u"python3"_s : u"node"_s, {path});
}

QPointF arrowOf(const Explanation& explanation)
{
    for (const Mark& mark : explanation.marks) {
        if (const auto* line = std::get_if<mark::Line>(&mark.what);
            line && line->style == mark::Line::Style::Arrow) {
            return line->line.p2() - line->line.p1();
        }
    }
    return {};
}

/// What the marks on the code line add up to.
bool shownResult(const Explanation& explanation)
{
    const Code& code = explanation.code;
    if (!code.body.isEmpty()) {
        return explanation.verdict.value_or(Verdict()).collides;
    }
    const bool wanted = code.join == Code::Join::AllOf;
    return std::ranges::all_of(code.clauses,
                               [wanted](const Clause& clause) { return clause.truth == wanted; });
}

/// Copies a topic's function and calls it on many pairs; each call prints 1 or 0.
void addCalls(QString& program, QString& expected, const Topic& topic, PairKind kind,
              TouchRule rule, Dialect dialect)
{
    RandomFigures random(9);
    const bool python = dialect == Dialect::Python;
    const Code function = topic.explain(random.pair(kind, 6, rule)).code;
    if (function.clauses.isEmpty() && function.body.isEmpty()) {
        return;
    }
    program += python ? QString() : u"(() => {\n"_s;
    program += completeSource(function, dialect);
    for (int round = 0; round < 150; ++round) {
        const Pair pair = random.pair(kind, round % 10 == 0 ? coordLimit : 6, rule);
        const QString call =
            function.name.toString() + u'(' + argumentsOf(pair, topic.byCentre) + u')';
        program += (python ? u"print(int(%1))\n"_s : u"console.log(Number(%1));\n"_s).arg(call);
        expected += shownResult(topic.explain(pair)) ? u"1\n" : u"0\n";
    }
    program += python ? QString() : u"})();\n"_s;
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    void theCopiedFunctionRunsAndGivesWhatTheLineShows_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<bool>("python");
        for (const Language language : allLanguages) {
            QTest::addRow("%s JavaScript", qPrintable(languageCode(language))) << language << false;
            QTest::addRow("%s Python", qPrintable(languageCode(language))) << language << true;
        }
    }

    void theCopiedFunctionRunsAndGivesWhatTheLineShows()
    {
        QFETCH(Language, language);
        QFETCH(bool, python);
        installLanguage(language);
        // p5.js offers these as globals.
        QString program =
            python ? QString() : u"'use strict'; const {sqrt, abs, min, max, ceil} = Math;\n"_s;
        QString expected;
        for (const PairKind kind : allKinds) {
            for (const Topic& topic : topicsFor(kind)) {
                for (const TouchRule rule : bothRules) {
                    addCalls(program, expected, topic, kind, rule,
                             python ? Dialect::Python : Dialect::JavaScript);
                }
            }
        }
        const Outcome outcome = runProgram(program, python);
        QCOMPARE(outcome.error, QString());
        QVERIFY(expected.contains(u'0') && expected.contains(u'1'));
        QCOMPARE(outcome.out, expected);
    }

    void theCopiedPushIsTheArrowOnTheCanvas_data()
    {
        theCopiedFunctionRunsAndGivesWhatTheLineShows_data();
    }

    void theCopiedPushIsTheArrowOnTheCanvas()
    {
        QFETCH(Language, language);
        QFETCH(bool, python);
        installLanguage(language);
        RandomFigures random(13);
        for (const PairKind kind : solidKinds) {
            const Code function = explainAfterTheHit(random.pair(kind, 5, TouchRule::Counts)).code;
            QString program = python ? QString() : u"const {sqrt, min, max} = Math;\n"_s;
            program += completeSource(function, python ? Dialect::Python : Dialect::JavaScript);
            QList<QPointF> arrows;
            for (int round = 0; round < 300; ++round) {
                const Pair pair = random.pair(kind, 5, TouchRule::Counts);
                program += (python ? u"print(*%1(%2))\n"_s : u"console.log(...%1(%2));\n"_s)
                               .arg(function.name.toString(), argumentsOf(pair));
                arrows.append(arrowOf(explainAfterTheHit(pair)));
            }
            const Outcome outcome = runProgram(program, python);
            QCOMPARE(outcome.error, QString());
            QStringList lines = outcome.out.split(u'\n');
            for (const QPointF& arrow : arrows) {
                const QStringList numbers = lines.takeFirst().split(u' ');
                QVERIFY(QLineF(arrow, {numbers[0].toDouble(), numbers[1].toDouble()}).length() <
                        0.006);
            }
        }
    }

    void namesAndNotesAreInTheLearnersLanguage()
    {
        const Pair boxes = pairOf(Rectangle{}, Rectangle{}, TouchRule::Counts);
        installLanguage(Language::Portuguese);
        QVERIFY(completeSource(explainFourQuestions(boxes).code, Dialect::Python)
                    .contains(u"def detectar_colisao(x1, y1, l1, a1, x2, y2, l2, a2):"));
        installLanguage(Language::Dutch);
        QVERIFY(completeSource(explainNotApart(boxes).code, Dialect::JavaScript)
                    .contains(u"// “breedte” is de maat langs x"));
        const Code circles = explainDistance(pairOf(Circle{}, Circle{}, TouchRule::Counts)).code;
        QVERIFY(completeSource(circles, Dialect::JavaScript).contains(u"Math.sqrt"));
        QVERIFY(completeSource(circles, Dialect::Pseudocode)
                    .contains(u"geef terug afstand ≤ somStralen"));
    }
};

QTEST_GUILESS_MAIN(CodeTest)
#include "code_test.moc"
