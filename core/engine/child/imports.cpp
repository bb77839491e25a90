// Everything that the generated C can call outside itself: the five calls of guest/host.h, and
// what wasm2c asks of its runtime. The engines link against nothing else but maths and memcpy.

#include "core/engine/child/machine.h"

#include <cstdlib>
#include <cstring>

using hitbox::child::HostCalls;
using hitbox::child::Machine;
using hitbox::child::mostPages;
using hitbox::child::pageSize;
using hitbox::protocol::Ending;

namespace {

/// Stops the guest if the call was refused, and else counts its bytes as work.
std::uint32_t settled(HostCalls::Outcome outcome)
{
    constexpr std::uint32_t bytesPerUnit = 32;
    if (outcome.ending) {
        Machine::instance().stop(*outcome.ending);
    }
    hitbox_work_left -= outcome.count / bytesPerUnit;
    return outcome.count;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {

struct w2c_host;

void w2c_host_send(w2c_host* /*host*/, std::uint32_t address, std::uint32_t length)
{
    Machine& machine = Machine::instance();
    settled(machine.calls().send(machine.memory(), address, length));
}

std::uint32_t w2c_host_read(w2c_host* /*host*/, std::uint32_t source, std::uint32_t offset,
                            std::uint32_t address, std::uint32_t length)
{
    Machine& machine = Machine::instance();
    return settled(machine.calls().read(machine.memory(), source, offset, address, length));
}

std::uint32_t w2c_host_await_request(w2c_host* /*host*/)
{
    Machine::instance().wait();
    return static_cast<std::uint32_t>(Machine::instance().calls().request.size());
}

std::uint64_t w2c_host_work_done(w2c_host* /*host*/)
{
    return Machine::instance().workDone();
}

void w2c_host_finish(w2c_host* /*host*/)
{
    Machine::instance().stop(Ending::Finished);
}

std::int64_t hitbox_work_left = 0;
std::uint32_t wasm_rt_call_stack_depth = 0;

void hitbox_out_of_work()
{
    Machine::instance().stop(Ending::OutOfWork);
}

void wasm_rt_trap(wasm_rt_trap_t trap)
{
    const bool isTooDeep =
        trap == WASM_RT_TRAP_EXHAUSTION || Machine::instance().hasRunOutOfStack();
    Machine::instance().stop(isTooDeep ? Ending::TooDeep : Ending::Trapped);
}

bool wasm_rt_is_initialized()
{
    return true;
}

/// All that it may grow to is taken at once, so that it never moves. Untouched, it takes no room.
void wasm_rt_allocate_memory(wasm_rt_memory_t* memory, std::uint64_t pages, std::uint64_t /*most*/,
                             bool /*is64*/)
{
    *memory = {static_cast<std::uint8_t*>(std::malloc(mostPages * pageSize)), 0, mostPages};
    if (!memory->data) {
        std::exit(EXIT_FAILURE);
    }
    wasm_rt_grow_memory(memory, pages);
}

std::uint64_t wasm_rt_grow_memory(wasm_rt_memory_t* memory, std::uint64_t pages)
{
    const std::uint64_t before = memory->pages;
    if (pages > mostPages - before) {
        Machine::instance().stop(Ending::OutOfMemory);
    }
    std::memset(memory->data + memory->size, 0, pages * pageSize);
    memory->pages += pages;
    memory->size = memory->pages * pageSize;
    return before;
}

/// The table of function pointers is filled once, so no snapshot has to hold it.
void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t* table, std::uint32_t size,
                                    std::uint32_t most)
{
    *table = {new wasm_rt_funcref_t[size](), most, size};
}

// The guest lasts as long as the process.
void wasm_rt_free_memory(wasm_rt_memory_t* /*memory*/) {}
void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t* /*table*/) {}

} // extern "C"
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
