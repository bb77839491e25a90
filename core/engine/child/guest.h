#pragma once

#include "packaging/engines/runtime_settings.h"

#include <wasm-rt.h>

#include <functional>
#include <span>
#include <string_view>

namespace hitbox::child {

/// CPython or QuickJS, as wasm2c wrote it.
struct Guest {
    std::function<void()> run; ///< It never returns, and waits for requests in a host call.
    std::function<void()> sendPlace;
    std::span<char> instance; ///< Its globals, and the size of its memory.
    wasm_rt_memory_t* memory = nullptr;
    std::uint32_t* stackPointer = nullptr; ///< Of the C stack that it keeps in its own memory.
};

/// For "python" or "javascript".
Guest guestCalled(std::string_view language);

/// Python's own library, the JavaScript libraries and the lab's drivers, as an archive.
std::string_view builtInLibrary();

} // namespace hitbox::child
