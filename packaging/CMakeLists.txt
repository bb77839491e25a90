include(GNUInstallDirs)

# The licences of what is built into hitbox-engine.
if(TARGET hitbox-engine)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/build/engines/licences" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
endif()

install(FILES ../README.md ../LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(UNIX AND NOT APPLE)
    set(id education.hitbox_lab.HitboxLab)
    set(share "${CMAKE_INSTALL_DATADIR}")
    install(FILES linux/hitbox-lab.desktop DESTINATION "${share}/applications")
    install(FILES linux/metainfo.xml DESTINATION "${share}/metainfo" RENAME ${id}.metainfo.xml)
    install(FILES linux/mime.xml DESTINATION "${share}/mime/packages" RENAME hitbox-lab.xml)
    install(FILES hitbox-lab.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
    install(FILES linux/hitbox-lab.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
