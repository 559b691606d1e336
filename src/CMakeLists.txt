# Each folder is one library, and uses only those above it. tests/layers.cmake checks the includes.
function(gravegoods_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(gg_${name} STATIC ${sources})
    target_include_directories(gg_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(gg_${name} ${ARGN})
    if(NOT name STREQUAL core)
        target_precompile_headers(gg_${name} REUSE_FROM gg_core)
    endif()
endfunction()

gravegoods_library(core PUBLIC fmt::fmt PRIVATE utf8cpp)
# Parsing these once halves the build.
target_precompile_headers(gg_core PRIVATE <algorithm> <array> <cmath> <filesystem> <functional>
    <map> <memory> <optional> <span> <string> <variant> <vector> <fmt/format.h>)
gravegoods_library(platform PUBLIC gg_core Threads::Threads
    PRIVATE SDL2::SDL2 utf8cpp PkgConfig::minizip asio PkgConfig::miniupnpc)
gravegoods_library(xml PUBLIC gg_platform PRIVATE tinyxml2::tinyxml2)
gravegoods_library(tiled PUBLIC gg_platform
    PRIVATE gg_xml nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
gravegoods_library(physics PUBLIC gg_core PRIVATE box2d::box2d)
gravegoods_library(content PUBLIC gg_tiled PRIVATE gg_xml)
gravegoods_library(sim PUBLIC gg_content gg_physics PRIVATE gg_xml)
# At -O2, GCC vectorises few loops. Vectorising reorders no arithmetic, so it changes no result.
target_compile_options(gg_physics PRIVATE $<$<CONFIG:Release>:-O3>)
target_compile_options(gg_sim PRIVATE $<$<CONFIG:Release>:-O3>)
gravegoods_library(bot PUBLIC gg_sim)
gravegoods_library(persistence PUBLIC gg_bot
    PRIVATE nlohmann_json::nlohmann_json utf8cpp ZLIB::ZLIB PkgConfig::zstd)
gravegoods_library(session PUBLIC gg_persistence)
gravegoods_library(net PUBLIC gg_session PRIVATE PkgConfig::sodium)
gravegoods_library(online PUBLIC gg_net PRIVATE PkgConfig::sodium)
gravegoods_library(script PUBLIC gg_session nlohmann_json::nlohmann_json)
gravegoods_library(gfx PUBLIC gg_tiled SDL2::SDL2 PRIVATE SDL2_image::SDL2_image ${STB_LIBRARY})
# Unoptimised, blending takes a third of the window tests' time under the sanitizers.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    target_compile_options(gg_gfx PRIVATE -O2)
endif()
gravegoods_library(render PUBLIC gg_sim gg_gfx PRIVATE gg_xml)
gravegoods_library(audio PUBLIC gg_sim
    PRIVATE gg_xml SDL2::SDL2 SDL2_mixer::SDL2_mixer PkgConfig::speexdsp PkgConfig::vorbisfile)
gravegoods_library(settings PUBLIC gg_sim SDL2::SDL2)
gravegoods_library(ui PUBLIC gg_render gg_settings gg_net)
gravegoods_library(input PUBLIC gg_ui)
gravegoods_library(editor PUBLIC gg_ui gg_audio PRIVATE gg_xml nlohmann_json::nlohmann_json)
gravegoods_library(app PUBLIC gg_online gg_script gg_input gg_editor)
gravegoods_library(cli PUBLIC gg_app PRIVATE CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS GG_VERSION="${PROJECT_VERSION}")
# Two builds of one version can play together only if their rules give the same pinned hashes.
set(pins ${PROJECT_SOURCE_DIR}/tests/pins/hashes.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pins})
file(STRINGS ${pins} pinned_games REGEX "^[a-z]")
string(SHA256 rules_revision "${pinned_games}")
string(SUBSTRING ${rules_revision} 0 6 rules_revision)
set_source_files_properties(net/protocol/version.cpp PROPERTIES
    COMPILE_DEFINITIONS GG_ONLINE_VERSION="${PROJECT_VERSION}+${rules_revision}")
set_source_files_properties(platform/folders.cpp PROPERTIES
    COMPILE_DEFINITIONS GG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gravegoods cli/main.cpp)
target_link_libraries(gravegoods PRIVATE gg_cli)
set_target_properties(gravegoods PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
