#pragma once

#include "core/engine/child/guest.h"
#include "core/engine/child/host_calls.h"

#include <boost/context/detail/fcontext.hpp>

#include <memory>
#include <vector>

namespace hitbox::child {

inline constexpr std::size_t pageSize = 65'536; // WebAssembly's.
inline constexpr std::size_t mostPages = (256 << 20) / pageSize;

/// Runs the guest on a stack of its own, so that it can be left in the middle of any call, and
/// copied. The process has one.
class Machine {
public:
    using Page = std::array<char, pageSize>;

    /// All that a waiting guest is. Pages that have not changed are shared with earlier snapshots.
    struct Snapshot {
        std::vector<std::shared_ptr<const Page>> pages;
        std::string instance;
        std::string stack; ///< The part that is in use, which ends at the stack's top.
        std::uint32_t callDepth = 0;
        protocol::Ending ending = protocol::Ending::Replied;
    };

    /// Starts the guest, up to its first wait for a request.
    explicit Machine(Guest guest);
    static Machine& instance();

    HostCalls& calls() { return m_calls; }
    std::span<char> memory() const;

    /// Lets the guest answer `calls().request`. One that has been stopped stays so.
    protocol::Ending resume(std::int64_t mostWork);
    std::int64_t workDone() const;
    /// Where the learner's code was when it was stopped, as "LINE FILE", or nothing.
    std::string place();

    Snapshot save();
    void restore(const Snapshot& snapshot);

    // The guest's side calls these.
    void wait();
    [[noreturn]] void stop(protocol::Ending ending);
    bool hasRunOutOfStack() const;

private:
    void begin(const std::function<void()>& entry);
    char* stackTop() const;

    Guest m_guest;
    HostCalls m_calls;
    std::unique_ptr<char, void (*)(void*)> m_stack;
    const std::function<void()>* m_entry = nullptr;
    boost::context::detail::fcontext_t m_guestContext = nullptr;
    boost::context::detail::fcontext_t m_hostContext = nullptr;
    protocol::Ending m_ending = protocol::Ending::Replied;
    std::int64_t m_mostWork = 0;
    std::vector<std::shared_ptr<const Page>> m_lastPages; ///< Of the last save or restore.
};

} // namespace hitbox::child

// The generated C counts this down: see packaging/engines/counted_work.h.
extern "C" std::int64_t hitbox_work_left; // NOLINT(readability-identifier-naming)
