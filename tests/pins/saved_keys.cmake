# Compares the output of -DPROGRAM=<list_saved_keys> with saved-keys.txt.
cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE output
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" present "${output}")
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/saved-keys.txt pinned)

set(lost ${pinned})
list(REMOVE_ITEM lost ${present})
if(lost)
    list(JOIN lost "\n  " lost)
    message(SEND_ERROR "Players' files contain these keys, but the game no longer reads them. "
        "List a renamed member as saved_as(\"old_key\", member) in GG_FIELDS. "
        "To drop a key, migrate its data and delete its line from saved-keys.txt.\n  ${lost}")
endif()

set(added ${present})
list(REMOVE_ITEM added ${pinned})
if(added)
    list(JOIN added "\n  " added)
    message(SEND_ERROR "These keys are new. Run tools/renew-pins to list them.\n  ${added}")
endif()
