#include "core/checking/attempt.h"
#include "core/checking/functions/judging/test_list.h"
#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/syntax/parser.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::lifting;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

const QStringList& parameterNames()
{
    static const QStringList names{u"x1"_s, u"y1"_s, u"r1"_s, u"x2"_s, u"y2"_s, u"r2"_s};
    return names;
}

/// Writes random conditions that raise no error in either language.
class Writer {
public:
    Writer(Dialect dialect, quint32 seed) : m_python(dialect == Dialect::Python), m_random(seed) {}

    QString function()
    {
        const QString form =
            m_python
                ? u"from math import *\ndef hit(%1):\n    near = %2\n    if %3:\n        return bool(%4)\n    return bool(near < %5)\n"_s
                : u"function hit(%1) {\n let near = %2;\n if (%3) return !!(%4);\n return near < %5;\n}"_s;
        const QStringList parts{number(2), condition(1), condition(2), number(1)};
        return form.arg(parameterNames().join(u", "_s), parts[0], parts[1], parts[2], parts[3]);
    }

private:
    QString pick(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }

    /// Each # becomes a number, and each $ a condition.
    QString filled(QString form, int depth)
    {
        for (qsizetype at = form.size() - 1; at >= 0; --at) {
            if (form[at] == u'#' || form[at] == u'$') {
                form.replace(at, 1, form[at] == u'#' ? number(depth) : condition(depth));
            }
        }
        return u'(' + form + u')';
    }

    QString number(int depth)
    {
        if (depth <= 0) {
            return pick(parameterNames() + QStringList{u"0"_s, u"2"_s, u"7"_s, u"0.5"_s});
        }
        const QStringList own = m_python ? QStringList{u"# // 3"_s, u"# or #"_s, u"# and #"_s,
                                                       u"# if $ else #"_s, u"int(# / 3)"_s}
                                         : QStringList{u"constrain(#, 0, 9)"_s, u"# || #"_s,
                                                       u"# && #"_s, u"$ ? # : #"_s, u"sq(#)"_s};
        return filled(
            pick(own + QStringList{u"# + #"_s, u"# - #"_s, u"# * #"_s, u"# / 4"_s, u"-#"_s,
                                   u"# ** 2"_s, u"abs(#)"_s, u"min(#, #)"_s, u"max(#, #, #)"_s,
                                   u"sqrt(abs(#))"_s, u"floor(# / 3)"_s, u"ceil(# / 3)"_s}),
            depth - 1);
    }

    QString condition(int depth)
    {
        const QStringList compared{u"# < #"_s,  u"# <= #"_s, u"# > #"_s,    u"# >= #"_s,
                                   u"# == #"_s, u"# != #"_s, u"# < # < #"_s};
        const QStringList joined = m_python ? QStringList{u"$ and $"_s, u"$ or $"_s, u"not $"_s}
                                            : QStringList{u"$ && $"_s, u"$ || $"_s, u"!$"_s};
        return depth <= 1 ? filled(pick(compared), depth) : filled(pick(joined), depth - 1);
    }

    bool m_python;
    QRandomGenerator m_random;
};

QJsonValue treeOf(const QString& source, Dialect dialect)
{
    Engine engine(dialect, never);
    return loweredTree(engine, source);
}

/// Changes a node here and there: its kind, its text, or which children it has.
QJsonArray mangled(QJsonArray node, QRandomGenerator& random)
{
    const QStringList words =
        u"number name member index call field binary choice list assign block if each while return function class comprehension this prototype ["_s
            .split(u' ');
    for (qsizetype at = 5; at < node.size(); ++at) {
        node[at] = mangled(node.at(at).toArray(), random);
    }
    const int change = random.bounded(150);
    if (change < 2) {
        node[qsizetype{4} * change] = words[random.bounded(words.size())];
    } else if (change == 2) {
        node.removeLast();
    } else if (change == 3) {
        node.append(node.last());
    }
    return node;
}

} // namespace

class LiftingTest : public QObject {
    Q_OBJECT

private slots:
    void theEvaluatorAgreesWithBothEngines()
    {
        QRandomGenerator random(1);
        const auto circle = [&] {
            return Circle{{random.bounded(-9, 10), random.bounded(-9, 10)}, random.bounded(1, 9)};
        };
        QList<Probe> probes(200);
        std::ranges::generate(probes, [&] { return Probe{circle(), circle()}; });
        for (const Dialect dialect : {Dialect::Python, Dialect::JavaScript}) {
            for (quint32 seed = 0; seed < 40; ++seed) {
                const QString source = Writer(dialect, seed).function();
                Attempt attempt(source, dialect, never);
                attempt.check(Wishes{PairKind::Circles, ArgumentForm::Numbers, u"hit"_s});
                const Replies replies = attempt.ask(probes, 2 * workPerSecond);
                QVERIFY2(replies.each.size() == probes.size(),
                         qPrintable(source + replies.error.value_or(RunError()).message));
                const Site site =
                    liftProgram(readTree(treeOf(source, dialect)).value_or(Node()), dialect)
                        .sites.value(0);
                QVERIFY2(site.isReturned, qPrintable(source));
                for (qsizetype index = 0; index < probes.size(); ++index) {
                    QList<Coord> numbers;
                    for (const Figure& figure : {probes[index].a, probes[index].b}) {
                        numbers << position(figure).x << position(figure).y
                                << bounds(figure).width / 2;
                    }
                    const lifting::Expression answer =
                        site.condition.withInputs([&](const lifting::Expression& input) {
                            return lifting::Expression(static_cast<double>(
                                numbers.value(parameterNames().indexOf(spelled(input.name())))));
                        });
                    QVERIFY2(replies.each[index].yes == answer.holdsAt({}), qPrintable(source));
                }
            }
        }
    }

    void aMangledTreeIsRefusedOrJudged()
    {
        QRandomGenerator random(2);
        int refused = 0;
        int judged = 0;
        for (const QFileInfo& file :
             QDir(sourcePath(u"tests/programs"_s)).entryInfoList({u"*.txt"_s})) {
            const Dialect dialect =
                file.fileName().contains(u".py") ? Dialect::Python : Dialect::JavaScript;
            const QJsonArray tree =
                treeOf(QString::fromUtf8(contentsOf(file.filePath())), dialect).toArray();
            for (int round = 0; round < 100 && !tree.isEmpty(); ++round) {
                const std::optional<Node> read = readTree(mangled(tree, random));
                refused += read ? 0 : 1;
                judged += read && !testsIn(liftProgram(*read, dialect)).isEmpty() ? 1 : 0;
            }
        }
        QVERIFY2(refused > 300 && judged > 300, qPrintable(u"%1 %2"_s.arg(refused).arg(judged)));
    }

    void aTreeThatIsTooDeepIsRefused()
    {
        QJsonArray tree{u"name"_s, 1, 0, 0, u"x"_s};
        for (int depth = 1; depth <= 300; ++depth) {
            tree = QJsonArray{u"unary"_s, 1, 0, 0, u"-"_s, tree};
            QCOMPARE(readTree(tree).has_value(), depth <= 200);
        }
    }
};

QTEST_GUILESS_MAIN(LiftingTest)
#include "lifting_test.moc"
