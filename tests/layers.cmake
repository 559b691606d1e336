# Checks that each folder of src/ includes only what it is allowed. Run with -DSRC=<src folder>.
cmake_minimum_required(VERSION 3.21)

# A folder may include itself, the standard library, fmt and what is listed for it.
set(uses_core utf8)
set(uses_platform core utf8 SDL minizip asio miniupnpc fcntl ifaddrs netinet poll spawn sys unistd)
set(uses_xml core platform tinyxml2)
set(uses_tiled core platform xml nlohmann stb zlib zstd zstd_errors)
set(uses_physics core box2d)
set(uses_content core platform xml tiled)
set(uses_sim core xml physics content)
set(uses_bot core physics content sim)
set(uses_persistence core platform tiled content sim bot nlohmann utf8 zlib zstd)
set(uses_session core platform content sim bot persistence)
set(uses_net core platform content sim bot persistence session sodium)
set(uses_online core platform content sim net sodium)
set(uses_script core platform content sim bot persistence session nlohmann)
set(uses_gfx core platform tiled SDL SDL_image stb)
set(uses_render core platform xml tiled physics content sim gfx SDL)
set(uses_audio core platform xml content sim SDL SDL_mixer speex vorbis)
set(uses_settings core platform content sim SDL)
set(uses_ui core physics content sim net online render settings)
set(uses_input core content sim gfx render settings ui SDL)
set(uses_editor core platform xml tiled physics content sim gfx render audio ui nlohmann SDL)
set(uses_app core platform tiled content sim bot persistence session net online script gfx render
    audio settings ui input editor SDL SDL_opengl)
set(uses_cli core platform tiled physics content sim bot persistence session net online script gfx render
    audio settings ui editor app SDL CLI)

# What would make one seed give two games.
set(unrepeatable "_distribution|unordered_|std::sort|<chrono>|<random>")
string(APPEND unrepeatable "|std::(a?sinh?|a?cosh?|a?tanh?|atan2|pow|exp2?|log|log2|log10|hypot|cbrt|lerp)f?\\(")

file(GLOB_RECURSE files RELATIVE ${SRC} ${SRC}/*.cpp ${SRC}/*.hpp)
if(NOT files)
    message(FATAL_ERROR "no sources in ${SRC}")
endif()

foreach(file IN LISTS files)
    string(REGEX MATCH "^[^/]+" folder ${file})
    # Standard headers have neither a folder nor an extension, so they do not match.
    file(STRINGS ${SRC}/${file} includes REGEX "^#include [<\"][A-Za-z0-9_]+[/.]")
    # This is the system's header, not one of src/net.
    list(REMOVE_ITEM includes "#include <net/if.h>")
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include [<\"]([A-Za-z0-9_]+).*" "\\1" used "${line}")
        if(NOT used STREQUAL folder AND NOT used STREQUAL fmt AND NOT used IN_LIST uses_${folder})
            message(SEND_ERROR "src/${file}: ${folder} may not use ${used}")
        endif()
    endforeach()

    if(NOT folder STREQUAL platform)
        file(STRINGS ${SRC}/${file} lines REGEX "<csignal>|<thread>|std::async|getenv|setenv|thread_local")
        if(lines)
            message(SEND_ERROR "src/${file}: only platform/ may use this: ${lines}")
        endif()
    endif()

    if(folder MATCHES "^(sim|physics|bot)$")
        file(STRINGS ${SRC}/${file} lines REGEX "${unrepeatable}")
        if(lines)
            message(SEND_ERROR "src/${file}: not repeatable on every machine: ${lines}")
        endif()
    endif()
endforeach()

# A module is a header and the source file of the same name.
set(max_modules 20)
set(modules ${files})
list(TRANSFORM modules REPLACE "\\.[ch]pp$" "")
list(REMOVE_DUPLICATES modules)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH folder)
    list(APPEND modules_in_${folder} ${module})
    list(LENGTH modules_in_${folder} count)
    if(count GREATER max_modules)
        message(SEND_ERROR "src/${folder} has more than ${max_modules} modules; split it")
    endif()
endforeach()

# A search for a type's name should find one declaration.
set(type_name "[A-Z][A-Za-z0-9]*")
foreach(file IN LISTS files)
    file(READ ${SRC}/${file} text)
    string(REGEX MATCHALL "\n *((struct|class|enum|enum class) ${type_name}( final)? [:{]|using ${type_name} =)"
        declarations "${text}")
    foreach(declaration IN LISTS declarations)
        string(REGEX MATCH "${type_name}" name "${declaration}")
        if(DEFINED file_of_${name})
            message(SEND_ERROR "src/${file}: ${name} is also declared in src/${file_of_${name}}")
        endif()
        set(file_of_${name} ${file})
    endforeach()
endforeach()
