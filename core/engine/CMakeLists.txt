# hitbox-engine, the child program that runs learners' code. It has no Qt in it.

set(engines "${PROJECT_SOURCE_DIR}/build/engines")
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
set(native "${engines}/${system}")
if(NOT EXISTS "${native}/libengines.a")
    message(WARNING "The lab will do everything but run code: its engines have not been built. "
                    "./dev build does that, with clang-19, lld-19 and Boost.Context.")
    return()
endif()

find_package(Python3 REQUIRED)
find_library(BOOST_CONTEXT_LIBRARY libboost_context.a HINTS "${native}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(library "${CMAKE_CURRENT_BINARY_DIR}/library.archive")
set(pack "${PROJECT_SOURCE_DIR}/packaging/engines/pack.py")
file(GLOB_RECURSE drivers CONFIGURE_DEPENDS drivers/*.py drivers/*.js)
add_custom_command(OUTPUT "${library}"
    COMMAND Python3::Interpreter "${pack}" drivers.archive
            "lib/python=${CMAKE_CURRENT_SOURCE_DIR}/drivers/python"
            "lib/javascript=${CMAKE_CURRENT_SOURCE_DIR}/drivers/javascript"
    COMMAND "${CMAKE_COMMAND}" -E cat drivers.archive "${engines}/python.archive"
            "${engines}/others.archive" >"${library}"
    DEPENDS ${drivers} "${pack}" "${engines}/python.archive" "${engines}/others.archive"
)

add_executable(hitbox-engine
    child/guest.cpp
    child/imports.cpp
    child/machine.cpp
    child/main.cpp
    child/second_wall.cpp
)
set_source_files_properties(child/guest.cpp PROPERTIES OBJECT_DEPENDS "${library}")
set_target_properties(hitbox-engine PROPERTIES
    AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(hitbox-engine PRIVATE HITBOX_LIBRARY="${library}" BOOST_CONTEXT_STATIC_LINK)
target_include_directories(hitbox-engine SYSTEM PRIVATE "${engines}/c" "${native}/include")
target_link_libraries(hitbox-engine PRIVATE "${native}/libengines.a" "${BOOST_CONTEXT_LIBRARY}")
# A sanitizer cannot follow a stack that is copied. tests/fuzz has the host's calls under one.
target_compile_options(hitbox-engine PRIVATE -O2 -fno-sanitize=all)
target_link_options(hitbox-engine PRIVATE -fno-sanitize=all)

find_library(SECCOMP_LIBRARY seccomp)
find_path(SECCOMP_INCLUDE_DIR seccomp.h)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND SECCOMP_LIBRARY AND SECCOMP_INCLUDE_DIR)
    target_compile_definitions(hitbox-engine PRIVATE HITBOX_SECCOMP)
    target_include_directories(hitbox-engine SYSTEM PRIVATE "${SECCOMP_INCLUDE_DIR}")
    target_link_libraries(hitbox-engine PRIVATE "${SECCOMP_LIBRARY}")
endif()

if(NOT WIN32)
    install(TARGETS hitbox-engine DESTINATION libexec/hitbox-lab)
endif()
