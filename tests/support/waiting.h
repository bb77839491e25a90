#pragma once

#include <QTest>

// Waiting for work in the background. No test depends on how long that takes: the limit only ends
// a test that has failed. HITBOX_PATIENCE, in seconds, gives a quicker end while mending one.

namespace hitbox::test {

/// In milliseconds.
inline int patience()
{
    const int seconds = qEnvironmentVariableIntValue("HITBOX_PATIENCE");
    return 1000 * (seconds > 0 ? seconds : 300);
}

} // namespace hitbox::test

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, hitbox::test::patience())
#define AWAIT_EQUAL(actual, expected)                                                              \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, hitbox::test::patience())
