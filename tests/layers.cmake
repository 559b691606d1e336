# Checks that each folder of src/ includes only what it is allowed. Run with -DSRC=<src folder>.
cmake_minimum_required(VERSION 3.21)

# A folder may include itself, the standard library, fmt and what is listed for it.
set(uses_core utf8)
set(uses_xml core tinyxml2)
set(uses_tiled core xml nlohmann zlib zstd zstd_errors)
set(uses_content core xml tiled)
set(uses_physics core box2d)
set(uses_sim core content physics)
set(uses_bot core content physics sim)
set(uses_store core tiled content sim bot nlohmann utf8 zlib zstd fcntl sys unistd)
set(uses_autoplay core content physics sim bot store nlohmann)
set(uses_check core xml tiled content physics sim)
set(uses_media core tiled SDL SDL_image stb)
set(uses_mixer core xml SDL SDL_mixer vorbis fcntl unistd)
set(uses_view core xml tiled content physics sim media SDL)
set(uses_audio core content sim mixer)
set(uses_settings core content sim store SDL)
set(uses_ui core content sim view settings)
set(uses_kit core tiled content sim media view nlohmann SDL)
set(uses_app core tiled content physics sim bot settings check kit store autoplay media mixer view audio ui SDL SDL_opengl CLI fcntl unistd)

# What would make one seed give two games.
set(unrepeatable "_distribution|unordered_|std::sort|<chrono>|<random>|std::(sin|cos|tan|atan2|pow|exp)\\(")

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

    if(folder MATCHES "^(sim|physics|bot)$")
        file(STRINGS ${SRC}/${file} lines REGEX "${unrepeatable}")
        if(lines)
            message(SEND_ERROR "src/${file}: not repeatable on every machine: ${lines}")
        endif()
    endif()
endforeach()
