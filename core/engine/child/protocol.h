#pragma once

#include <cstdint>

// What the lab and its child program say to each other, on the child's standard input and output.
// Both are built together, so a header goes as it lies in memory.

namespace hitbox::protocol {

enum class Order : std::uint8_t {
    Ask,      ///< The bytes are a request, and the number is the most work that it may take.
    SetFiles, ///< The bytes are the learner's files, as an archive: see guest/files.c.
    Save,     ///< The number names a snapshot, here and in the next two.
    Restore,
    Forget
};

/// Its bytes follow. Only Ask is answered.
struct Command {
    Order order = Order::Ask;
    std::uint32_t length = 0;
    std::int64_t number = 0;
};

/// After any but the first, the code runs no further until a snapshot is restored.
enum class Ending : std::uint8_t {
    Replied,
    OutOfWork,
    OutOfMemory,
    TooDeep,
    TooMuchOutput,
    Finished,
    Trapped ///< It did what WebAssembly forbids, such as reaching past its memory.
};

/// The reply follows, and then the place where the code was stopped, as "LINE FILE".
struct Answer {
    Ending ending = Ending::Replied;
    std::uint32_t replyLength = 0;
    std::uint32_t placeLength = 0;
    std::int64_t work = 0;
};

/// The child saves this one itself, when its driver is ready for a first request.
inline constexpr std::int64_t freshSnapshot = 0;

} // namespace hitbox::protocol
