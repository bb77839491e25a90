#include "core/engine/child/machine.h"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <utility>

namespace hitbox::child {
namespace {

using protocol::Ending;
// Boost's `fiber` cannot be copied. The plain context under it is an address on the fiber's stack.
namespace context = boost::context::detail;

/// The engines' Makefile refuses a function that needs more.
constexpr std::size_t largestFrame = 2048;
constexpr std::size_t stackSize = largestFrame * (WASM_RT_MAX_CALL_STACK_DEPTH + 100);

/// The guest's own stack grows down from here to 0, as the engines' Makefile links it.
constexpr std::uint32_t guestStackTop = 1 << 20;
constexpr std::uint32_t guestStackReserve = 8192;

Machine* theMachine = nullptr;

} // namespace

Machine::Machine(Guest guest)
    : m_guest(std::move(guest)), m_calls{.library = builtInLibrary()},
      m_stack(static_cast<char*>(std::malloc(stackSize)), std::free) // Untouched, it takes no room.
{
    theMachine = this;
    begin(m_guest.run);
    resume(std::numeric_limits<std::int64_t>::max());
}

Machine& Machine::instance()
{
    return *theMachine;
}

std::span<char> Machine::memory() const
{
    return {reinterpret_cast<char*>(m_guest.memory->data), m_guest.memory->size};
}

char* Machine::stackTop() const
{
    return m_stack.get() + stackSize;
}

void Machine::begin(const std::function<void()>& entry)
{
    m_entry = &entry;
    m_ending = Ending::Replied;
    wasm_rt_call_stack_depth = 0;
    m_guestContext = context::make_fcontext(stackTop(), stackSize, [](context::transfer_t from) {
        theMachine->m_hostContext = from.fctx;
        (*theMachine->m_entry)();
        theMachine->stop(Ending::Finished);
    });
}

Ending Machine::resume(std::int64_t mostWork)
{
    m_calls.reply.clear();
    hitbox_work_left = m_mostWork = mostWork;
    if (m_ending == Ending::Replied) {
        m_guestContext = context::jump_fcontext(m_guestContext, nullptr).fctx;
    }
    return m_ending;
}

std::int64_t Machine::workDone() const
{
    return m_mostWork - hitbox_work_left;
}

void Machine::wait()
{
    m_hostContext = context::jump_fcontext(m_hostContext, nullptr).fctx;
}

void Machine::stop(Ending ending)
{
    m_ending = ending;
    wait();
    std::abort(); // resume() never comes back to a guest that was stopped.
}

bool Machine::hasRunOutOfStack() const
{
    return *m_guest.stackPointer < guestStackReserve || *m_guest.stackPointer > guestStackTop;
}

std::string Machine::place()
{
    constexpr std::int64_t workForPlace = 10'000'000;
    const Ending ending = m_ending;
    *m_guest.stackPointer = guestStackReserve; // Below the calls that it has to look through.
    begin(m_guest.sendPlace);
    resume(workForPlace);
    m_ending = ending;
    return std::exchange(m_calls.reply, {});
}

Machine::Snapshot Machine::save()
{
    m_lastPages.resize(memory().size() / pageSize);
    const char* bytes = memory().data();
    for (auto& page : m_lastPages) {
        if (!page || std::memcmp(page->data(), bytes, pageSize) != 0) {
            const auto copy = std::make_shared_for_overwrite<Page>();
            std::memcpy(copy->data(), bytes, pageSize);
            page = copy;
        }
        bytes += pageSize;
    }
    return {m_lastPages,
            {m_guest.instance.data(), m_guest.instance.size()},
            {static_cast<char*>(m_guestContext), stackTop()},
            wasm_rt_call_stack_depth,
            m_ending};
}

void Machine::restore(const Snapshot& snapshot)
{
    // The memory never moves, and pages past its end are cleared when it grows over them again.
    std::ranges::copy(snapshot.instance, m_guest.instance.begin());
    char* bytes = memory().data();
    for (const auto& page : snapshot.pages) {
        bytes = std::ranges::copy(*page, bytes).out;
    }
    char* stackInUse = stackTop() - snapshot.stack.size();
    std::ranges::copy(snapshot.stack, stackInUse);
    m_guestContext = stackInUse;
    wasm_rt_call_stack_depth = snapshot.callDepth;
    m_ending = snapshot.ending;
    m_lastPages = snapshot.pages;
}

} // namespace hitbox::child
