#include "core/scene/field.h"
#include "core/text/language.h"
#include "core/topics/topic.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString argumentsOf(const Pair& pair)
{
    QStringList numbers;
    for (const Shape* shape : {&pair.first, &pair.second}) {
        for (const Field field : fieldsOf(shape->figure)) {
            numbers.append(QString::number(valueOf(*shape, field)));
        }
    }
    return numbers.join(u", "_s);
}

/// What the marks on the code line add up to.
bool shownResult(const Code& code)
{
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
    if (function.clauses.isEmpty()) {
        return;
    }
    program += python ? QString() : u"(() => {\n"_s;
    program += completeSource(function, dialect);
    for (int round = 0; round < 150; ++round) {
        const Pair pair = random.pair(kind, round % 10 == 0 ? coordLimit : 6, rule);
        const QString call = function.name.toString() + u'(' + argumentsOf(pair) + u')';
        program += (python ? u"print(int(%1))\n"_s : u"console.log(Number(%1));\n"_s).arg(call);
        expected += shownResult(topic.explain(pair).code) ? u"1\n" : u"0\n";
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
        const Outcome outcome = run(python ? u"python3"_s : u"node"_s, {u"-"_s}, program.toUtf8());
        QCOMPARE(outcome.error, QString());
        QVERIFY(expected.contains(u'0') && expected.contains(u'1'));
        QCOMPARE(outcome.out, expected);
    }

    void namesAndNotesAreInTheLearnersLanguage()
    {
        const Pair boxes = pairOf(Rectangle{}, Rectangle{}, TouchRule::Counts);
        installLanguage(Language::Portuguese);
        QVERIFY(completeSource(explainFourQuestions(boxes).code, Dialect::Python)
                    .contains(u"def detectar_colisao(x1, y1, l1, a1, x2, y2, l2, a2):"));
        installLanguage(Language::Dutch);
        QVERIFY(completeSource(explainNotApart(boxes).code, Dialect::JavaScript)
                    .contains(u"// breedte is hier horizontaal"));
        const Code circles = explainDistance(pairOf(Circle{}, Circle{}, TouchRule::Counts)).code;
        QVERIFY(completeSource(circles, Dialect::JavaScript).contains(u"Math.sqrt"));
        QVERIFY(completeSource(circles, Dialect::Pseudocode)
                    .contains(u"geef terug afstand ≤ somStralen"));
    }
};

QTEST_GUILESS_MAIN(CodeTest)
#include "code_test.moc"
