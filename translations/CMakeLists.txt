set(catalogues
    "${CMAKE_CURRENT_SOURCE_DIR}/hitbox-lab_nl_NL.ts"
    "${CMAKE_CURRENT_SOURCE_DIR}/hitbox-lab_pt_BR.ts"
)

add_library(hitbox_translations STATIC)
target_link_libraries(hitbox_translations PRIVATE Qt6::Core)
qt_add_lrelease(hitbox_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled
                OPTIONS -silent -nounfinished)
qt_add_resources(hitbox_translations translations PREFIX /translations
                 BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# The test for missing translations collects the strings with this same command.
set(HITBOX_LUPDATE
    $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -extensions cpp,h
    -disable-heuristic sametext -disable-heuristic similartext
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase
    "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/widgets" -ts
    CACHE INTERNAL ""
)
add_custom_target(catalogues COMMAND ${HITBOX_LUPDATE} ${catalogues} VERBATIM)
