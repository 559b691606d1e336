# One library a folder, each using only those above it. tests/layers.cmake checks the includes.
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
    <map> <memory> <optional> <span> <string> <variant> <vector> <fmt/core.h>)
gravegoods_library(xml PUBLIC gg_core PRIVATE tinyxml2::tinyxml2)
gravegoods_library(tiled PUBLIC gg_core
    PRIVATE gg_xml nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd_shared)
gravegoods_library(content PUBLIC gg_tiled PRIVATE gg_xml)
gravegoods_library(physics PUBLIC gg_core PRIVATE box2d::box2d)
gravegoods_library(sim PUBLIC gg_content gg_physics)
gravegoods_library(bot PUBLIC gg_sim)
gravegoods_library(store PUBLIC gg_bot Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json utf8cpp ZLIB::ZLIB zstd::libzstd_shared)
gravegoods_library(autoplay PUBLIC gg_store nlohmann_json::nlohmann_json)
gravegoods_library(check PUBLIC gg_sim PRIVATE gg_xml)
gravegoods_library(media PUBLIC gg_tiled SDL2::SDL2 PRIVATE SDL2_image::SDL2_image ${STB_LIBRARY})
gravegoods_library(mixer PUBLIC gg_core
    PRIVATE gg_xml SDL2::SDL2 SDL2_mixer::SDL2_mixer ${VORBISFILE_LIBRARY})
gravegoods_library(view PUBLIC gg_sim gg_media PRIVATE gg_xml)
gravegoods_library(audio PUBLIC gg_sim gg_mixer)
gravegoods_library(settings PUBLIC gg_store SDL2::SDL2)
gravegoods_library(ui PUBLIC gg_view gg_settings)
gravegoods_library(kit PUBLIC gg_view PRIVATE nlohmann_json::nlohmann_json)
gravegoods_library(app PUBLIC gg_check gg_kit gg_autoplay gg_store gg_audio gg_ui PRIVATE CLI11::CLI11)
set_source_files_properties(app/options.cpp PROPERTIES
    COMPILE_DEFINITIONS GG_VERSION="${PROJECT_VERSION}")
set_source_files_properties(app/home.cpp PROPERTIES
    COMPILE_DEFINITIONS GG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(gravegoods app/main.cpp)
target_link_libraries(gravegoods PRIVATE gg_app)
set_target_properties(gravegoods PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
