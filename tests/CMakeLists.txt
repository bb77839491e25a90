find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(hitbox_test_support STATIC
    support/hand_ins.cpp
    support/lab_window.cpp
    support/legibility.cpp
    support/modal_script.cpp
    support/monkey.cpp
    support/process.cpp
    support/released.cpp
    support/samples.cpp
)
target_link_libraries(hitbox_test_support PUBLIC hitbox_widgets Qt6::Test PRIVATE "${ZIP_LIBRARY}")
target_include_directories(hitbox_test_support SYSTEM PRIVATE "${ZIP_INCLUDE_DIR}")
target_compile_definitions(hitbox_test_support PUBLIC
    HITBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    HITBOX_PROGRAM="$<TARGET_FILE:hitbox-lab>"
)
target_precompile_headers(hitbox_test_support PRIVATE <QApplication> <QJsonObject> <QMainWindow> <QTest>)

function(hitbox_add_qtest path)
    cmake_path(GET path FILENAME name)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/${path}.cpp")
    target_link_libraries(${name} PRIVATE hitbox_test_support)
    # Qt Test defines the build folder as a macro, so only tests in this folder can share the header.
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/tests")
        target_precompile_headers(${name} REUSE_FROM hitbox_test_support)
    endif()
endfunction()

function(hitbox_add_test path)
    hitbox_add_qtest(${path})
    cmake_path(GET path FILENAME name)
    add_test(NAME ${path} COMMAND ${name})
endfunction()

foreach(path
    app/check_command_test
    app/command_line_test
    app/export_test
    core/attempts_test
    core/class_layout_test
    core/corners_test
    core/engine_test
    core/games_test
    core/geometry_test
    core/hand_ins_test
    core/labelled_programs_test
    core/lesson_test
    core/lifting_test
    core/marking_test
    core/mistakes_test
    core/motion_test
    core/pictures_test
    core/programs_test
    core/questions_test
    core/reactions_test
    core/results_test
    core/rules_test
    core/sandbox_test
    core/scene_reader_test
    core/text_test
    core/topics_test
    core/tutor_test
    fuzz/mutation_test
    project/layering_test
    released/first_release_test
    released/second_release_test
    widgets/access_test
    widgets/after_the_hit_test
    widgets/canvas_test
    widgets/check_test
    widgets/class_test
    widgets/code_files_test
    widgets/course_test
    widgets/fields_test
    widgets/fit_test
    widgets/files_test
    widgets/free_scene_test
    widgets/kept_work_test
    widgets/lessons_test
    widgets/monkey_test
    widgets/own_game_test
    widgets/panel_test
    widgets/play_test
    widgets/point_test
    widgets/polygon_test
    widgets/practice_test
    widgets/projects_test
    widgets/tutoring_test
    widgets/window_test
)
    hitbox_add_test(${path})
endforeach()
if(WIN32)
    target_link_libraries(sandbox_test PRIVATE ws2_32)
endif()
add_subdirectory(fuzz)
target_link_libraries(mutation_test PRIVATE hitbox_readers)

add_test(NAME widgets/window_test_at_200_percent COMMAND window_test theGridIsAsSharpAsTheScreen)
set_tests_properties(widgets/window_test_at_200_percent PROPERTIES
                     ENVIRONMENT "QT_SCALE_FACTOR=2;WINEQT_SCALE_FACTOR=2")

# A screen at these scales leaves the window fewer, larger pixels.
foreach(scale 1.25 1.5 2)
    add_test(NAME widgets/fit_test_at_scale_${scale} COMMAND fit_test everyActivityFitsAScaledScreen)
    set_tests_properties(widgets/fit_test_at_scale_${scale} PROPERTIES
                         ENVIRONMENT "QT_SCALE_FACTOR=${scale};WINEQT_SCALE_FACTOR=${scale}")
endforeach()

# What follows needs fork(), or programs from Debian.
if(WIN32)
    return()
endif()

foreach(path
    core/code_test
    core/saving_test
    project/translations_test
)
    hitbox_add_test(${path})
endforeach()
list(JOIN HITBOX_LUPDATE "|" lupdate)
set_tests_properties(project/translations_test PROPERTIES ENVIRONMENT "HITBOX_LUPDATE=${lupdate}")

add_subdirectory(outside)

hitbox_add_qtest(bench/drag_bench)
hitbox_add_qtest(bench/play_bench)
hitbox_add_qtest(bench/check_bench)
hitbox_add_qtest(bench/game_bench)
hitbox_add_qtest(bench/class_bench)
add_custom_target(bench
    COMMAND drag_bench
    COMMAND class_bench
    COMMAND play_bench
    COMMAND check_bench
    COMMAND game_bench
    USES_TERMINAL
)

if(HITBOX_LINT)
    include(lint.cmake)
endif()
