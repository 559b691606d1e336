# What `cmake --install` lays out, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
set(home ${CMAKE_INSTALL_DATADIR}/gravegoods)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/gravegoods)

install(TARGETS gravegoods)
install(DIRECTORY assets levels DESTINATION ${home} PATTERN .kit-backup EXCLUDE
    PATTERN run-game.sh EXCLUDE PATTERN gravegoods.tiled-project EXCLUDE)

# Installs a file of levels/ with some of its text replaced.
function(install_edited name from to)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS levels/${name})
    file(READ levels/${name} text)
    string(REPLACE "${from}" "${to}" text "${text}")
    file(WRITE ${PROJECT_BINARY_DIR}/packaging/${name} "${text}")
    install(FILES ${PROJECT_BINARY_DIR}/packaging/${name} DESTINATION ${home}/levels)
endfunction()

# The checkout's Tiled project starts tools/play, and the installed one must start the program.
file(RELATIVE_PATH levels_to_program ${CMAKE_INSTALL_FULL_DATADIR}/gravegoods/levels
    ${CMAKE_INSTALL_FULL_BINDIR}/gravegoods)
install_edited(run-game.sh ../tools/play ${levels_to_program})
# Installed maps are read-only, so F5 would show an error if it saved first.
install_edited(gravegoods.tiled-project [["saveBeforeExecute": true]] [["saveBeforeExecute": false]])

install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md CHANGELOG.md DESTINATION ${manual})
# The manual links to the game's files, which are beside it in a checkout.
foreach(folder assets levels)
    file(CREATE_LINK ../../gravegoods/${folder} ${PROJECT_BINARY_DIR}/packaging/${folder} SYMBOLIC)
    install(FILES ${PROJECT_BINARY_DIR}/packaging/${folder} DESTINATION ${manual})
endforeach()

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
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, tiled, zip")
# The dependencies are read from the program itself, so they cannot fall out of date.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

if(BUILD_TESTING)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -P ${PROJECT_SOURCE_DIR}/tests/install.cmake)
endif()
