# The one class of Qt SVG that the program uses, QSvgGenerator, as a Qt6::Svg for the cross-built
# Qt. Its source is 6.8's, because not every Debian mirror carries 6.4's. That class compiles
# unchanged against 6.4, which the rest of the module does not.
cmake_minimum_required(VERSION 3.25)
project(Qt6Svg LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Gui)
include(CMakePackageConfigHelpers)
include(GenerateExportHeader)

set(headers "${PROJECT_BINARY_DIR}/include/QtSvg")
file(COPY "${QTSVG}/src/svg/qsvggenerator.h" "${QTSVG}/src/svg/qtsvgglobal.h" DESTINATION "${headers}")
file(WRITE "${headers}/QSvgGenerator" "#include \"qsvggenerator.h\"\n")

add_library(Svg SHARED "${QTSVG}/src/svg/qsvggenerator.cpp")
generate_export_header(Svg EXPORT_MACRO_NAME Q_SVG_EXPORT EXPORT_FILE_NAME "${headers}/qtsvgexports.h")
set_target_properties(Svg PROPERTIES OUTPUT_NAME Qt6Svg PREFIX "")
target_compile_definitions(Svg PRIVATE QT_USE_QSTRINGBUILDER)
target_include_directories(Svg PRIVATE "${headers}/.." INTERFACE $<INSTALL_INTERFACE:include/QtSvg>)
target_link_libraries(Svg PUBLIC Qt6::Gui PRIVATE Qt6::GuiPrivate)

write_basic_package_version_file(Qt6SvgConfigVersion.cmake VERSION ${Qt6_VERSION}
                                 COMPATIBILITY AnyNewerVersion)
install(TARGETS Svg EXPORT Qt6SvgConfig)
install(EXPORT Qt6SvgConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Svg)
install(FILES "${PROJECT_BINARY_DIR}/Qt6SvgConfigVersion.cmake" DESTINATION lib/cmake/Qt6Svg)
install(DIRECTORY "${headers}" DESTINATION include)
