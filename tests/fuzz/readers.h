#pragma once

#include <QByteArrayList>

#include <array>

namespace hitbox::test {

/// Something that takes bytes from outside.
struct Reader {
    const char* name;
    /// Also uses what it has read. False if that does not survive being written and read again.
    bool (*holdsUp)(const QByteArray& bytes);
    QByteArrayList (*samples)();
};

const std::array<Reader, 6>& readers();

} // namespace hitbox::test
