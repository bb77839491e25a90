# A library of its own, so that it cannot come to depend on Qt.
add_library(hitbox_geometry STATIC
    geometry/contact_zone.cpp
    geometry/convex_outline.cpp
    geometry/decimal.cpp
    geometry/polygon.cpp
    geometry/sweep.cpp
)

find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)

add_library(hitbox_core STATIC
    activities/control.cpp
    activities/frame.cpp
    activities/games.cpp
    activities/moment_words.cpp
    activities/motion.cpp
    activities/passing.cpp
    activities/problem_scenes.cpp
    activities/problems.cpp
    activities/reaction_code.cpp
    activities/reactions.cpp
    activities/run.cpp
    checking/answer_judge.cpp
    checking/attempt.cpp
    checking/batch.cpp
    checking/code_runner.cpp
    checking/error_map.cpp
    checking/exercises.cpp
    checking/judging/arrangement.cpp
    checking/judging/behaviour.cpp
    checking/judging/causes.cpp
    checking/judging/condition_slips.cpp
    checking/judging/fault_region.cpp
    checking/judging/literal_target.cpp
    checking/judging/probes.cpp
    checking/judging/shifts.cpp
    checking/judging/source_slips.cpp
    checking/judging/test_judge.cpp
    checking/judging/test_list.cpp
    checking/judging/test_words.cpp
    checking/lifting/encounter.cpp
    checking/lifting/expressions.cpp
    checking/lifting/library.cpp
    checking/lifting/looks.cpp
    checking/lifting/path.cpp
    checking/lifting/pen.cpp
    checking/lifting/program.cpp
    checking/lifting/statements.cpp
    checking/lifting/term.cpp
    checking/lifting/values.cpp
    checking/outcome.cpp
    checking/playing/game_frame.cpp
    checking/playing/game_judge.cpp
    checking/playing/game_run.cpp
    checking/playing/meeting.cpp
    checking/playing/pilot.cpp
    checking/playing/wiring.cpp
    checking/project_check.cpp
    checking/report.cpp
    checking/report_output.cpp
    checking/sandbox/confinement.cpp
    checking/sandbox/interpreter.cpp
    checking/sandbox/launch.cpp
    checking/sandbox/parser.cpp
    checking/sandbox/process_job.cpp
    checking/source/conventions.cpp
    checking/source/inference.cpp
    checking/source/names.cpp
    checking/source/outline.cpp
    checking/source/pair_hint.cpp
    checking/source/pasted.cpp
    checking/source/reading.cpp
    checking/source/routine_choice.cpp
    checking/source/tree.cpp
    checking/source/usage.cpp
    checking/tutor/checklist.cpp
    checking/tutor/logic_changes.cpp
    checking/tutor/logic_search.cpp
    checking/tutor/reading_binding.cpp
    checking/tutor/repair_search.cpp
    checking/tutor/right_conditions.cpp
    checking/tutor/study.cpp
    checking/tutor/tracing.cpp
    checking/tutor/tree_edits.cpp
    checking/tutoring.cpp
    checking/writing_course.cpp
    files/csv.cpp
    files/figure_json.cpp
    files/json_fields.cpp
    files/json_text.cpp
    files/p5_sketch.cpp
    files/picture_file.cpp
    files/program_kinds.cpp
    files/program_parts.cpp
    files/program_template.cpp
    files/pyxel_program.cpp
    files/reacting_game.cpp
    files/recovery.cpp
    files/result_json.cpp
    files/scene_reader.cpp
    files/scene_writer.cpp
    files/showcases.cpp
    files/stored_files.cpp
    files/text_file.cpp
    learning/class_code.cpp
    learning/class_results.cpp
    learning/close_calls.cpp
    learning/code_question.cpp
    learning/feedback.cpp
    learning/goal.cpp
    learning/lesson.cpp
    learning/lesson_draft.cpp
    learning/lesson_reader.cpp
    learning/lesson_writer.cpp
    learning/marking.cpp
    learning/ordered_loop.cpp
    learning/question.cpp
    learning/question_scenes.cpp
    learning/question_set.cpp
    learning/result_file.cpp
    mistakes/circle_forms.cpp
    mistakes/mistake.cpp
    mistakes/rectangle_forms.cpp
    mistakes/usual_form.cpp
    projects/class_layout.cpp
    projects/edit.cpp
    projects/file_names.cpp
    projects/hand_ins.cpp
    projects/imports.cpp
    projects/programs.cpp
    projects/project.cpp
    projects/project_draft.cpp
    projects/project_saving.cpp
    projects/tokens.cpp
    scene/any_figure.cpp
    scene/corners.cpp
    scene/edits.cpp
    scene/field.cpp
    scene/kinds/circle.cpp
    scene/kinds/point.cpp
    scene/kinds/polygon.cpp
    scene/kinds/rectangle.cpp
    scene/kinds/segment.cpp
    scene/neighbours.cpp
    scene/reshape.cpp
    scene/scene.cpp
    scene/sprites.cpp
    scene/way_clear.cpp
    text/keyword.cpp
    text/language.cpp
    text/text.cpp
    text/whole_number.cpp
    topics/after_the_hit.cpp
    topics/any_push.cpp
    topics/centres.cpp
    topics/circles.cpp
    topics/code.cpp
    topics/cornered_entries.cpp
    topics/distance_steps.cpp
    topics/edge_steps.cpp
    topics/engines.cpp
    topics/examples.cpp
    topics/explanation.cpp
    topics/laser.cpp
    topics/listing.cpp
    topics/listing_words.cpp
    topics/nearest_edge.cpp
    topics/nearest_point.cpp
    topics/pair_table.cpp
    topics/pictures.cpp
    topics/pixel_map.cpp
    topics/plain_text.cpp
    topics/points.cpp
    topics/rectangles.cpp
    topics/shadows.cpp
    topics/shape_marks.cpp
    topics/sides.cpp
    topics/triangle.cpp
    topics/upright_box.cpp
    topics/verdict.cpp
    topics/verdict_only.cpp
    topics/vocabulary.cpp
)
target_link_libraries(hitbox_core PUBLIC hitbox_geometry hitbox_translations Qt6::Concurrent
                      PRIVATE Qt6::Gui "${ZIP_LIBRARY}")
target_include_directories(hitbox_core SYSTEM PRIVATE "${ZIP_INCLUDE_DIR}")
qt_add_resources(hitbox_core drivers PREFIX /drivers BASE checking/sandbox/drivers FILES
    checking/sandbox/drivers/driver.js
    checking/sandbox/drivers/driver.py
    checking/sandbox/drivers/game.js
    checking/sandbox/drivers/game.py
    checking/sandbox/drivers/lower.js
    checking/sandbox/drivers/lower.py
    checking/sandbox/drivers/p5.js
    checking/sandbox/drivers/p5_maths.js
    checking/sandbox/drivers/p5_names.js
    checking/sandbox/drivers/pyxel_stage.py
)

qt_add_resources(hitbox_core lessons PREFIX /lessons BASE learning/lessons FILES
    learning/lessons/1-circles.lesson
    learning/lessons/2-four-questions.lesson
    learning/lessons/3-not-apart.lesson
    learning/lessons/4-game.lesson
    learning/lessons/5-walls.lesson
    learning/lessons/6-hitbox.lesson
    learning/lessons/7-shadows.lesson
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

qt_add_resources(hitbox_core sprites PREFIX /sprites BASE files/sprites FILES
    files/sprites/ghost.png
    files/sprites/rock.png
    files/sprites/ship.png
    files/sprites/star.png
)
target_precompile_headers(hitbox_core PRIVATE <QJsonObject> <QLineF> <QStringList> <algorithm>)
set_target_properties(hitbox_geometry hitbox_core PROPERTIES AUTOMOC OFF)
