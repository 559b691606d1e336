# Installs the game and moves it. It must play by its own data, and its manual and Tiled projects
# must work. Run with -DBUILD=<folder>.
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

set(manual "${prefix}/share/doc/gravegoods")
file(GLOB_RECURSE pages "${manual}/docs/*.md")
foreach(page IN LISTS pages ITEMS "${manual}/README.md")
    file(READ "${page}" text)
    if(text MATCHES "tools/play [-a-z]+")
        message(SEND_ERROR "${page} has `${CMAKE_MATCH_0}`, but the program is `gravegoods`")
    endif()
    # A square bracket would keep CMake from splitting the list.
    string(REPLACE "](" "LINK(" text "${text}")
    string(REGEX MATCHALL "LINK\\([^)#: ]+[)# ]" links "${text}")
    cmake_path(GET page PARENT_PATH folder)
    foreach(link IN LISTS links)
        string(REGEX REPLACE "LINK.(.*)." "\\1" target "${link}")
        if(NOT EXISTS "${folder}/${target}")
            message(SEND_ERROR "${page} links to ${target}, which is not installed")
        endif()
    endforeach()
endforeach()

# Runs the F6 command of the project in `levels` as Tiled does. F5 starts the game in the same way.
function(press_f6 levels map)
    file(READ "${levels}/gravegoods.tiled-project" project)
    string(JSON program GET "${project}" commands 1 command)
    string(JSON arguments GET "${project}" commands 1 arguments)
    string(REPLACE %mapfile "\"${levels}/${map}\"" arguments "${arguments}")
    separate_arguments(arguments UNIX_COMMAND "${arguments}")
    execute_process(COMMAND ${program} ${arguments} WORKING_DIRECTORY "${levels}"
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

press_f6("${prefix}/share/gravegoods/levels" starter.tmx)
file(READ "${prefix}/share/gravegoods/levels/gravegoods.tiled-project" project)
string(JSON saves_first GET "${project}" commands 0 saveBeforeExecute)
if(saves_first)
    message(SEND_ERROR "F5 in the installed project tries to save a read-only map")
endif()

execute_process(COMMAND "${prefix}/bin/gravegoods" new "${scratch}/Zoë's crypt"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
set(mod "${scratch}/sent to/a friend")
file(MAKE_DIRECTORY "${scratch}/sent to")
file(RENAME "${scratch}/Zoë's crypt" "${mod}")
press_f6("${mod}/levels" yard.tmx)

# The friend's game is in another place, which is on the PATH.
file(RENAME "${prefix}" "${scratch}/friend's game")
set(prefix "${scratch}/friend's game")
set(ENV{PATH} "${prefix}/bin:$ENV{PATH}")
press_f6("${mod}/levels" yard.tmx)
execute_process(COMMAND gravegoods test "${mod}/tests/campaign.play" COMMAND_ERROR_IS_FATAL ANY)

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
