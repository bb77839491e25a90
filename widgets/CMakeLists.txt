add_library(hitbox_widgets STATIC
    canvas/canvas.cpp
    canvas/clipping.cpp
    canvas/grid_picture.cpp
    canvas/key_input.cpp
    canvas/labels.cpp
    canvas/mark_picture.cpp
    canvas/picking.cpp
    canvas/pointer_input.cpp
    canvas/scene_picture.cpp
    canvas/viewport.cpp
    explore/dialogs.cpp
    explore/explore.cpp
    explore/export_menu.cpp
    explore/lab_actions.cpp
    explore/scene_files.cpp
    explore/scene_tabs.cpp
    explore/shape_tools.cpp
    export/export.cpp
    export/handout.cpp
    look/controls.cpp
    look/drawing.cpp
    look/drawing_widget.cpp
    look/flat_style.cpp
    look/icons.cpp
    look/notice.cpp
    look/theme.cpp
    model/document.cpp
    model/lab.cpp
    model/preferences.cpp
    panel/card.cpp
    panel/card_board.cpp
    panel/code_bar.cpp
    panel/code_cards.cpp
    panel/number_field.cpp
    panel/panel.cpp
    panel/panel_cards.cpp
    panel/shape_fields.cpp
    panel/topic_bar.cpp
    panel/verdict_card.cpp
    shell/appearance.cpp
    shell/help.cpp
    shell/main_window.cpp
)
target_link_libraries(hitbox_widgets PUBLIC hitbox_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(hitbox_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QJsonObject> <QKeyEvent> <QMenu> <QPainter> <QToolButton>
    <QWidget> <algorithm>
)
