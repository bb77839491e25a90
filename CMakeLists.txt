cmake_minimum_required(VERSION 3.25)
project(hitbox-lab VERSION 0.3.0 LANGUAGES CXX)

option(HITBOX_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets Svg LinguistTools)
qt_standard_project_setup()
set(CMAKE_AUTOUIC OFF)
# Room for Qt's install path would be kept as empty entries, which mean the current folder.
set(CMAKE_INSTALL_RPATH "")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initializers leave out the members that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    # When it optimises, GCC takes a std::variant that may hold a vector to be uninitialised.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

if(HITBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
