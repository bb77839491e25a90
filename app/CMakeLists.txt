qt_add_executable(hitbox-lab
    check_command.cpp
    command.cpp
    explain_command.cpp
    export_command.cpp
    main.cpp
    run_command.cpp
    worksheet_command.cpp
    topic_option.cpp
    window_command.cpp
)
target_link_libraries(hitbox-lab PRIVATE hitbox_widgets)
target_compile_definitions(hitbox-lab PRIVATE HITBOX_VERSION="${PROJECT_VERSION}")
set_target_properties(hitbox-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

install(TARGETS hitbox-lab)
