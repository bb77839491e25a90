# A library of its own, so that it cannot come to depend on Qt.
add_library(hitbox_geometry STATIC
    geometry/contact_zone.cpp
    geometry/decimal.cpp
    geometry/sweep.cpp
)

add_library(hitbox_core STATIC
    activities/games.cpp
    activities/motion.cpp
    activities/passing.cpp
    activities/run.cpp
    checking/attempt.cpp
    checking/batch.cpp
    checking/behaviour.cpp
    checking/causes.cpp
    checking/confinement.cpp
    checking/conventions.cpp
    checking/error_map.cpp
    checking/exercises.cpp
    checking/fault_region.cpp
    checking/inference.cpp
    checking/interpreter.cpp
    checking/launch.cpp
    checking/mistake_models.cpp
    checking/mistakes.cpp
    checking/names.cpp
    checking/outline.cpp
    checking/probes.cpp
    checking/process_job.cpp
    checking/reading.cpp
    checking/routine_choice.cpp
    checking/shifts.cpp
    checking/source_slips.cpp
    checking/tokens.cpp
    checking/usage.cpp
    files/csv.cpp
    files/json_fields.cpp
    files/json_text.cpp
    files/p5_sketch.cpp
    files/program_template.cpp
    files/pyxel_program.cpp
    files/recovery.cpp
    files/result_json.cpp
    files/scene_reader.cpp
    files/scene_writer.cpp
    files/text_file.cpp
    learning/class_code.cpp
    learning/class_results.cpp
    learning/code_question.cpp
    learning/feedback.cpp
    learning/goal.cpp
    learning/keyword.cpp
    learning/lesson.cpp
    learning/lesson_reader.cpp
    learning/lesson_writer.cpp
    learning/marking.cpp
    learning/ordered_loop.cpp
    learning/question.cpp
    learning/question_scenes.cpp
    learning/question_set.cpp
    learning/result_file.cpp
    scene/edits.cpp
    scene/examples.cpp
    scene/field.cpp
    scene/neighbours.cpp
    scene/reshape.cpp
    scene/scene.cpp
    text/language.cpp
    text/text.cpp
    text/whole_number.cpp
    topics/after_the_hit.cpp
    topics/centres.cpp
    topics/circles.cpp
    topics/code.cpp
    topics/distance_steps.cpp
    topics/engines.cpp
    topics/explanation.cpp
    topics/nearest_point.cpp
    topics/plain_text.cpp
    topics/rectangles.cpp
    topics/shape_marks.cpp
    topics/topic.cpp
    topics/triangle.cpp
    topics/vocabulary.cpp
)
target_link_libraries(hitbox_core PUBLIC hitbox_geometry hitbox_translations Qt6::Core)
qt_add_resources(hitbox_core drivers PREFIX /drivers BASE checking/drivers
                 FILES checking/drivers/driver.js checking/drivers/driver.py
                       checking/drivers/p5.js)

qt_add_resources(hitbox_core lessons PREFIX /lessons BASE learning/lessons FILES
    learning/lessons/1-circles.lesson
    learning/lessons/2-four-questions.lesson
    learning/lessons/3-not-apart.lesson
    learning/lessons/4-game.lesson
)

find_library(SECCOMP_LIBRARY seccomp)
find_path(SECCOMP_INCLUDE_DIR seccomp.h)
find_path(LANDLOCK_INCLUDE_DIR linux/landlock.h)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND SECCOMP_LIBRARY AND SECCOMP_INCLUDE_DIR AND LANDLOCK_INCLUDE_DIR)
    target_compile_definitions(hitbox_core PRIVATE HITBOX_CONFINEMENT)
    target_include_directories(hitbox_core SYSTEM PRIVATE "${SECCOMP_INCLUDE_DIR}")
    target_link_libraries(hitbox_core PRIVATE "${SECCOMP_LIBRARY}")
else()
    message(STATUS "No libseccomp or Landlock: learners' code will run unconfined, with a warning")
endif()

target_precompile_headers(hitbox_core PRIVATE <QJsonObject> <QLineF> <QStringList> <algorithm>)
set_target_properties(hitbox_geometry hitbox_core PROPERTIES AUTOMOC OFF)
