add_library(hitbox_readers STATIC readers.cpp)
target_link_libraries(hitbox_readers PUBLIC hitbox_core)
target_compile_definitions(hitbox_readers PRIVATE HITBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Compiled everywhere, so that it is linted. Only Clang can link it.
add_library(hitbox_fuzz_entry OBJECT fuzzer.cpp)
target_link_libraries(hitbox_fuzz_entry PUBLIC hitbox_readers)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE hitbox_fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
