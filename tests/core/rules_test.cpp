#include "core/checking/game_check.h"
#include "core/checking/game_repair.h"
#include "core/checking/rules/rule.h"
#include "core/text/language.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

QStringList ruleIds()
{
    QStringList ids;
    for (const auto& rule : games::pairRules()) {
        ids.append(QString::fromLatin1(rule.id));
    }
    for (const auto& rule : games::gameRules()) {
        ids.append(QString::fromLatin1(rule.id));
    }
    return ids;
}

/// In a fixture, a comment that starts with "sound:" holds its line as the sound twin has it.
Project fixtureOf(const QString& rule, bool isSound)
{
    const QDir folder(sourcePath(u"tests/rules"_s));
    const QString name = folder.entryList({rule + u".*"_s}).value(0);
    QString source = QString::fromUtf8(contentsOf(folder.filePath(name)));
    source.replace(QRegularExpression(uR"(^( *)(.*?) +(?:#|//) sound: (.*)$)"_s,
                                      QRegularExpression::MultilineOption),
                   isSound ? uR"(\1\3)"_s : uR"(\1\2)"_s);
    return {{{source, name.contains(u".py") ? Dialect::Python : Dialect::JavaScript}}};
}

QString rulesIn(const GameReport& report)
{
    QStringList rules;
    std::ranges::transform(report.findings, std::back_inserter(rules), &GameFinding::rule);
    return rules.join(u' ');
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installLanguage(Language::English); }

    void aRuleFindsItsFaultAndPassesTheTwin_data()
    {
        QTest::addColumn<QString>("rule");
        for (const QString& rule : ruleIds()) {
            QTest::newRow(qPrintable(rule)) << rule;
        }
    }

    void aRuleFindsItsFaultAndPassesTheTwin()
    {
        QFETCH(QString, rule);
        QCOMPARE(checkGame(fixtureOf(rule, false), {}, false, never).findings.value(0).rule, rule);
        const GameReport twin = checkGame(fixtureOf(rule, true), {}, false, never);
        QCOMPARE(rulesIn(twin), QString());
        QVERIFY2(twin.isProvenRight(), qPrintable(twin.summary().toString()));
    }

    void aQuestionBecomesAFaultOnSomeonesWord()
    {
        const Project project = fixtureOf(u"hits-far-apart"_s, false);
        const GameReport unaided = checkGame(project, {}, false, never);
        QVERIFY(!unaided.fault());
        QVERIFY(checkGame(project, {.test = unaided.pairs.first().place}, false, never).fault());
        QVERIFY(
            checkGame(project, {.colliding = {unaided.pairs.first().key()}}, false, never).fault());
        QVERIFY(checkGame(project, {.meant = {unaided.pairs.first().key()}}, false, never)
                    .findings.isEmpty());
    }

    void aRepairGivesTheSoundTwin_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"crossed-axes", "hits-far-apart", "acts-when-apart",
                                 "one-side-off", "twice-the-size", "never-called"}) {
            QTest::newRow(rule) << QString::fromLatin1(rule);
        }
    }

    void aRepairGivesTheSoundTwin()
    {
        QFETCH(QString, rule);
        const Project project = fixtureOf(rule, false);
        const auto repair = repairOfGame(project, {}, checkGame(project, {}, false, never), never);
        QCOMPARE(repair.value_or(Repair()).source, fixtureOf(rule, true).joined());
    }

    void twoReversedSignsGetNoRepairOfOne()
    {
        const Project project = fixtureOf(u"never-hits"_s, false);
        QVERIFY(!repairOfGame(project, {}, checkGame(project, {}, false, never), never));
    }

    void theDocsListEachRuleInTheWordsOfItsFile()
    {
        const QString docs = QString::fromUtf8(contentsOf(sourcePath(u"docs/rules.md"_s)));
        for (const QString& rule : ruleIds()) {
            const QString file =
                u"core/checking/rules/%1.cpp"_s.arg(QString(rule).replace(u'-', u'_'));
            const QString heading =
                QString::fromUtf8(contentsOf(sourcePath(file))).section(u"\n//\n"_s, 0, 0);
            const QString row =
                u"| `%1` | %2 |"_s.arg(rule, QString(heading).remove(u"// "_s).simplified());
            QVERIFY2(docs.contains(row), qPrintable(row));
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
