#include "core/activities/dice.h"
#include "tests/fuzz/readers.h"

#include <QTest>

using namespace hitbox;
using namespace hitbox::test;

namespace {

void mutate(QByteArray& bytes, const QByteArrayList& samples, Dice& dice)
{
    const QByteArray other = dice.pick(samples);
    const Point here{dice.roll(0, bytes.size()), dice.roll(0, 12)};
    const Point there{dice.roll(0, other.size()), dice.roll(0, 30)};
    const QByteArray odd =
        dice.pick(QByteArrayList{"", "-", "0", "999999", "\"", "\n", "(", ")", "\xff", "é"});
    bytes.replace(here.x, here.y % 3 == 0 ? here.y : 0,
                  dice.toss() ? other.mid(there.x, there.y) : odd);
}

} // namespace

/// The fuzzer's checks on a few thousand seeded mutations, for every run of the tests.
class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void everyReaderHoldsUp()
    {
        for (const Reader& reader : readers()) {
            const QByteArrayList samples = reader.samples();
            Dice dice(1);
            for (int round = 0; round < 1500; ++round) {
                QByteArray bytes = dice.pick(samples);
                for (Coord changes = dice.roll(1, 3); changes > 0; --changes) {
                    mutate(bytes, samples, dice);
                }
                QVERIFY2(reader.holdsUp(bytes), bytes.constData());
            }
        }
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
