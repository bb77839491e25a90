# Comparisons with programs and libraries that the build does not need. They are built only by the
# target "comparisons", and run by their label.
add_custom_target(comparisons)

foreach(name engines_test pdf_test program_test stand_in_test)
    hitbox_add_test(outside/${name})
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(outside/${name} PROPERTIES LABELS outside)
    add_dependencies(comparisons ${name})
endforeach()
add_dependencies(comparisons hitbox-lab)
# Beside the other tests, from where hitbox-engine is found.
set_target_properties(stand_in_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
foreach(name program_test stand_in_test)
    target_sources(${name} PRIVATE programs.cpp)
endforeach()

# Apart from the rest: CGAL brings compiler flags of its own. Without CGAL the test fails to start.
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON CACHE BOOL "")
find_package(CGAL QUIET GLOBAL)
if(CGAL_FOUND)
    add_executable(cgal_test EXCLUDE_FROM_ALL cgal_test.cpp)
    target_link_libraries(cgal_test PRIVATE hitbox_test_support CGAL::CGAL)
    add_dependencies(comparisons cgal_test)
endif()
add_test(NAME outside/cgal_test COMMAND cgal_test)
set_tests_properties(outside/cgal_test PROPERTIES LABELS outside)
