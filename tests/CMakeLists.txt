find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(hitbox_test_support STATIC
    support/lab_window.cpp
    support/legibility.cpp
    support/modal_script.cpp
    support/monkey.cpp
    support/process.cpp
    support/samples.cpp
)
target_link_libraries(hitbox_test_support PUBLIC hitbox_widgets Qt6::Test)
target_compile_definitions(hitbox_test_support PUBLIC
    HITBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    HITBOX_SDL3="${PROJECT_SOURCE_DIR}/build/sdl3/lib/libSDL3.so"
    HITBOX_PROGRAM="$<TARGET_FILE:hitbox-lab>"
)
target_precompile_headers(hitbox_test_support PRIVATE <QApplication> <QJsonObject> <QMainWindow> <QTest>)

set(quickjs_on_path "PATH=path_list_append:${PROJECT_SOURCE_DIR}/build/quickjs")

function(hitbox_add_qtest path)
    cmake_path(GET path FILENAME name)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/${path}.cpp")
    target_link_libraries(${name} PRIVATE hitbox_test_support)
    target_precompile_headers(${name} REUSE_FROM hitbox_test_support)
endfunction()

function(hitbox_add_test path)
    hitbox_add_qtest(${path})
    cmake_path(GET path FILENAME name)
    add_test(NAME ${path} COMMAND ${name})
    set_tests_properties(${path} PROPERTIES ENVIRONMENT_MODIFICATION ${quickjs_on_path})
endfunction()

foreach(path
    app/check_command_test
    app/command_line_test
    app/export_test
    core/attempts_test
    core/geometry_test
    core/lesson_test
    core/motion_test
    core/questions_test
    core/results_test
    core/scene_reader_test
    core/text_test
    core/topics_test
    fuzz/mutation_test
    project/layering_test
    widgets/access_test
    widgets/canvas_test
    widgets/check_test
    widgets/fields_test
    widgets/files_test
    widgets/free_scene_test
    widgets/lessons_test
    widgets/monkey_test
    widgets/panel_test
    widgets/play_test
    widgets/practice_test
    widgets/window_test
)
    hitbox_add_test(${path})
endforeach()
add_subdirectory(fuzz)
target_link_libraries(mutation_test PRIVATE hitbox_readers)

add_test(NAME widgets/window_test_at_200_percent COMMAND window_test theGridIsAsSharpAsTheScreen)
set_tests_properties(widgets/window_test_at_200_percent PROPERTIES
                     ENVIRONMENT "QT_SCALE_FACTOR=2;WINEQT_SCALE_FACTOR=2")

# What follows needs fork(), Linux's confinement, or programs and libraries from Debian.
if(WIN32)
    return()
endif()

foreach(path
    app/worksheet_test
    core/code_test
    core/confinement_test
    core/engines_test
    core/program_test
    core/saving_test
    project/translations_test
)
    hitbox_add_test(${path})
endforeach()
target_sources(program_test PRIVATE support/programs.cpp)
list(JOIN HITBOX_LUPDATE "|" lupdate)
set_tests_properties(project/translations_test PROPERTIES ENVIRONMENT "HITBOX_LUPDATE=${lupdate}")

# Apart from the rest: CGAL brings compiler flags of its own.
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON CACHE BOOL "")
find_package(CGAL REQUIRED)
add_executable(cgal_test core/cgal_test.cpp)
target_link_libraries(cgal_test PRIVATE hitbox_test_support CGAL::CGAL)
add_test(NAME core/cgal_test COMMAND cgal_test)

hitbox_add_qtest(bench/drag_bench)
hitbox_add_qtest(bench/play_bench)
hitbox_add_qtest(bench/check_bench)
add_custom_target(bench
    COMMAND drag_bench
    COMMAND play_bench
    COMMAND ${CMAKE_COMMAND} -E env --modify ${quickjs_on_path} $<TARGET_FILE:check_bench>
    USES_TERMINAL
)

if(HITBOX_LINT)
    include(lint.cmake)
endif()
