# Checks that each folder of src/ includes only what it is allowed. Run with -DSRC=<src folder>.
cmake_minimum_required(VERSION 3.21)

# A folder may include itself, the standard library, fmt and what is listed for it.
set(uses_core utf8)
set(uses_platform core utf8 SDL fcntl sys unistd)
set(uses_xml core platform tinyxml2)
set(uses_tiled core platform xml nlohmann stb zlib zstd zstd_errors)
set(uses_physics core box2d)
set(uses_content core platform xml tiled)
set(uses_sim core xml physics content)
set(uses_bot core physics content sim)
set(uses_persistence core platform tiled content sim bot nlohmann utf8 zlib zstd)
set(uses_session core platform content sim bot persistence)
set(uses_script core platform content sim bot persistence session nlohmann)
set(uses_gfx core platform tiled SDL SDL_image stb)
set(uses_render core platform xml tiled physics content sim gfx SDL)
set(uses_audio core platform xml content sim SDL SDL_mixer speex vorbis)
set(uses_settings core platform content sim SDL)
set(uses_ui core content sim render settings)
set(uses_input core content sim gfx render settings ui SDL)
set(uses_editor core platform xml tiled physics content sim gfx render audio ui nlohmann SDL)
set(uses_app core platform content sim bot persistence session gfx render audio settings ui input
    editor SDL SDL_opengl)
set(uses_cli core platform tiled physics content sim bot persistence session script gfx render audio
    ui editor app SDL CLI)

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
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include [<\"]([A-Za-z0-9_]+).*" "\\1" used "${line}")
        if(NOT used STREQUAL folder AND NOT used STREQUAL fmt AND NOT used IN_LIST uses_${folder})
            message(SEND_ERROR "src/${file}: ${folder} may not use ${used}")
        endif()
    endforeach()

    if(NOT folder STREQUAL platform)
        file(STRINGS ${SRC}/${file} lines REGEX "<csignal>|getenv|setenv|thread_local")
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
