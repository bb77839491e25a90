add_library(hitbox_app OBJECT
    check_command.cpp
    command.cpp
    console.cpp
    explain_command.cpp
    export_command.cpp
    main.cpp
    run_command.cpp
    topic_option.cpp
    window_command.cpp
    worksheet_command.cpp
)
target_link_libraries(hitbox_app PUBLIC hitbox_widgets)
target_compile_definitions(hitbox_app PRIVATE HITBOX_VERSION="${PROJECT_VERSION}")

function(hitbox_add_program name)
    qt_add_executable(${name})
    target_link_libraries(${name} PRIVATE hitbox_app)
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME hitbox-lab RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" ${ARGN})
    if(TARGET hitbox-engine)
        add_dependencies(${name} hitbox-engine)
    endif()
    install(TARGETS ${name})
endfunction()

# Without Qt's WinMain, so that one main.cpp serves both programs on Windows.
hitbox_add_program(hitbox-lab WIN32_EXECUTABLE ON qt_no_entrypoint ON)
if(WIN32)
    # The command prompt prefers .com to .exe, and waits only for a console program.
    hitbox_add_program(hitbox-lab-console SUFFIX .com)
    if(HITBOX_ICON)
        enable_language(RC)
        file(CONFIGURE OUTPUT icon.rc CONTENT "IDI_ICON1 ICON \"${HITBOX_ICON}\"\n")
        target_sources(hitbox-lab PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/icon.rc")
    endif()
endif()
