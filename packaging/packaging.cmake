# What `cmake --install` lays out, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
set(home ${CMAKE_INSTALL_DATADIR}/gravegoods)

install(TARGETS gravegoods)
install(DIRECTORY assets levels DESTINATION ${home} PATTERN .kit-backup EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gravegoods)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gravegoods)
install(FILES packaging/gravegoods.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/games.gravegoods.GraveGoods.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/gravegoods.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(size 32 64 128 256)
    install(FILES assets/icon/gravegoods-${size}.png RENAME gravegoods.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME gravegoods)
set(CPACK_PACKAGE_CONTACT "The Grave Goods developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down action game about robbing graves")
set(CPACK_PACKAGE_DESCRIPTION "Crack a chest, bat the coins through the dead with your shovel,
reel them back in, and get out before dawn. For one to four players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# The dependencies are read from the program itself, so they cannot fall out of date.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

if(BUILD_TESTING)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -P ${PROJECT_SOURCE_DIR}/tests/install.cmake)
endif()
