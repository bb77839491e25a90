#include "core/engine/child/guest.h"

#include <javascript.h>
#include <python.h>

// The assembler takes in the file, which as C++ source would take minutes to compile.
asm(".data\n"
    "hitboxLibraryStart: .incbin \"" HITBOX_LIBRARY "\"\n"
    "hitboxLibraryEnd:\n"
    ".text");
extern "C" const char hitboxLibraryStart[]; // NOLINT(modernize-avoid-c-arrays)
extern "C" const char hitboxLibraryEnd[];   // NOLINT(modernize-avoid-c-arrays)

namespace hitbox::child {
namespace {

template <typename Instance>
using Export = void (*)(Instance*);

template <typename Instance>
Guest guestOf(void (*instantiate)(Instance*, w2c_host*), Export<Instance> initialize,
              Export<Instance> run, Export<Instance> sendPlace)
{
    static Instance instance;
    return {[=] {
                instantiate(&instance, nullptr);
                initialize(&instance);
                run(&instance);
            },
            [=] { sendPlace(&instance); },
            {reinterpret_cast<char*>(&instance), sizeof instance},
            &instance.w2c_memory,
            &instance.w2c_g0};
}

} // namespace

Guest guestCalled(std::string_view language)
{
    if (language == "python") {
        return guestOf(wasm2c_python_instantiate, w2c_python_0x5Finitialize, w2c_python_run,
                       w2c_python_send_place);
    }
    return guestOf(wasm2c_javascript_instantiate, w2c_javascript_0x5Finitialize, w2c_javascript_run,
                   w2c_javascript_send_place);
}

std::string_view builtInLibrary()
{
    return {hitboxLibraryStart, hitboxLibraryEnd};
}

} // namespace hitbox::child
