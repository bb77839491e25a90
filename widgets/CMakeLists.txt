add_library(hitbox_widgets STATIC
    canvas/accessible_canvas.cpp
    canvas/canvas.cpp
    canvas/clipping.cpp
    canvas/drag_tools.cpp
    canvas/grid_picture.cpp
    canvas/key_input.cpp
    canvas/labels.cpp
    canvas/mark_picture.cpp
    canvas/picking.cpp
    canvas/pointer_input.cpp
    canvas/scene_picture.cpp
    canvas/shape_picture.cpp
    canvas/viewport.cpp
    check/check_code.cpp
    check/checker.cpp
    check/class_table.cpp
    check/code_editor.cpp
    check/code_files.cpp
    check/code_pane.cpp
    check/engine_thread.cpp
    check/game_view.cpp
    check/map_marks.cpp
    check/program_choice.cpp
    check/project_editor.cpp
    check/reading_dialog.cpp
    check/result_cards.cpp
    check/step_writer.cpp
    check/trial.cpp
    check/tutor_cards.cpp
    check/tutor_offers.cpp
    check/watched_game.cpp
    check/writing_lab.cpp
    explore/corner_bar.cpp
    explore/explore.cpp
    explore/picture_bar.cpp
    explore/scene_dialogs.cpp
    explore/scene_files.cpp
    explore/scene_tabs.cpp
    explore/shape_tools.cpp
    export/export.cpp
    export/handout.cpp
    export/pages.cpp
    export/sheet.cpp
    export/worksheet.cpp
    learn/learn.cpp
    learn/lesson_progress.cpp
    learn/lesson_shelf.cpp
    learn/lesson_strip.cpp
    learn/loop_editor.cpp
    learn/practice.cpp
    learn/question_strip.cpp
    learn/stage.cpp
    learn/task_strip.cpp
    look/announcement.cpp
    look/controls.cpp
    look/disc_sprites.cpp
    look/drawing.cpp
    look/drawing_widget.cpp
    look/flat_parts.cpp
    look/flat_style.cpp
    look/icons.cpp
    look/layouts.cpp
    look/notice.cpp
    look/theme.cpp
    look/typefaces.cpp
    look/typeset.cpp
    model/document.cpp
    model/kept_work.cpp
    model/lab.cpp
    model/migration.cpp
    model/preferences.cpp
    model/spare_copy.cpp
    panel/card.cpp
    panel/card_board.cpp
    panel/card_widget.cpp
    panel/code_bar.cpp
    panel/code_cards.cpp
    panel/edge_picture.cpp
    panel/number_field.cpp
    panel/panel.cpp
    panel/panel_cards.cpp
    panel/shape_fields.cpp
    panel/step_card.cpp
    panel/topic_bar.cpp
    panel/verdict_card.cpp
    play/cure_bar.cpp
    play/dodge_bar.cpp
    play/game.cpp
    play/loop_cards.cpp
    play/play.cpp
    play/plot.cpp
    play/reaction_pane.cpp
    play/steering.cpp
    play/timeline.cpp
    play/transport.cpp
    shell/appearance.cpp
    shell/export_menu.cpp
    shell/file_kind.cpp
    shell/help.cpp
    shell/main_window.cpp
    shell/program_dialog.cpp
    teach/guide.cpp
    teach/lesson_editor.cpp
    teach/results_model.cpp
    teach/results_view.cpp
    teach/step_form.cpp
    teach/teacher_page.cpp
    workbench/activity.cpp
    workbench/coverage_box.cpp
    workbench/dialogs.cpp
    workbench/empty_table.cpp
    workbench/form.cpp
    workbench/frame_clock.cpp
    workbench/lab_actions.cpp
    workbench/page.cpp
    workbench/workbench.cpp
)
target_link_libraries(hitbox_widgets PUBLIC hitbox_core Qt6::Widgets PRIVATE Qt6::Svg)
qt_add_resources(hitbox_widgets guide PREFIX /guide BASE ../docs/guide
                 FILES ../docs/guide/en.md ../docs/guide/nl.md ../docs/guide/pt.md)

# ./dev puts the typefaces there. Without them the program uses the system's.
file(GLOB typefaces CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/build/fonts/*.ttf")
if(typefaces)
    qt_add_resources(hitbox_widgets fonts PREFIX /fonts BASE "${PROJECT_SOURCE_DIR}/build/fonts"
                     FILES ${typefaces} OPTIONS --no-compress)
endif()

target_precompile_headers(hitbox_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QJsonObject> <QKeyEvent> <QMenu> <QPainter> <QToolButton>
    <QWidget> <algorithm>
)
