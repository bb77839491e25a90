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
target_precompile_headers(hitbox_core PRIVATE <QJsonObject> <QLineF> <QStringList> <algorithm>)
set_target_properties(hitbox_geometry hitbox_core PROPERTIES AUTOMOC OFF)
