# Plays the games of hashes.txt with -DPROGRAM=<gravegoods>, and compares their final hashes.
# -DGAME=<name> plays only one game. -DRENEW=ON writes the new hashes to the file instead.
cmake_minimum_required(VERSION 3.21)

set(list_file ${CMAKE_CURRENT_LIST_DIR}/hashes.txt)
file(READ ${list_file} text)
file(STRINGS ${list_file} lines REGEX "^[a-z]")
if(GAME)
    list(FILTER lines INCLUDE REGEX "^${GAME} ")
endif()
if(NOT lines)
    message(FATAL_ERROR "${list_file} has no game named \"${GAME}\"")
endif()

foreach(line IN LISTS lines)
    separate_arguments(arguments UNIX_COMMAND "${line}")
    list(POP_FRONT arguments name pinned)
    execute_process(COMMAND ${PROGRAM} run ${arguments}
        WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/../..
        OUTPUT_VARIABLE state COMMAND_ERROR_IS_FATAL ANY)
    string(JSON hash GET "${state}" hash)
    if(RENEW)
        string(REPLACE "\n${name} ${pinned} " "\n${name} ${hash} " text "${text}")
    elseif(NOT hash STREQUAL pinned)
        message(SEND_ERROR "${name} ends with the hash ${hash}, but ${pinned} is pinned. "
            "If you meant to change the rules, the data or a level, run tools/renew-pins.")
    endif()
endforeach()

if(RENEW)
    file(WRITE ${list_file} "${text}")
endif()
