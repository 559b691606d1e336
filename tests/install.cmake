# Installs the game, moves it, and sees that it plays by its own data. Run with -DBUILD=<folder>.
cmake_minimum_required(VERSION 3.21)

set(scratch ${BUILD}/install-test)
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/first
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${scratch}/first "${scratch}/moved here")
set(prefix "${scratch}/moved here")

foreach(file applications/gravegoods.desktop icons/hicolor/256x256/apps/gravegoods.png
        man/man6/gravegoods.6 metainfo/games.gravegoods.GraveGoods.metainfo.xml)
    if(NOT EXISTS "${prefix}/share/${file}")
        message(SEND_ERROR "share/${file} was not installed")
    endif()
endforeach()

# Only the installed copy has this, so the checkout's data cannot pass for it.
file(WRITE "${prefix}/share/gravegoods/assets/data/zz.xml"
    "<content><tuning><player hp='77'/></tuning></content>")
execute_process(COMMAND "${prefix}/bin/gravegoods" run --mode night --ticks 1
    WORKING_DIRECTORY / OUTPUT_VARIABLE state COMMAND_ERROR_IS_FATAL ANY)
string(JSON hp GET "${state}" players 0 hp)
if(NOT hp EQUAL 77)
    message(SEND_ERROR "the installed game did not read its own data: hp is ${hp}")
endif()
file(REMOVE_RECURSE ${scratch})
