# One library a folder, each using only those above it. tests/layers.cmake checks the includes.
function(gravegoods_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(NOT sources)
        return()
    endif()
    add_library(gg_${name} STATIC ${sources})
    target_include_directories(gg_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(gg_${name} ${ARGN})
endfunction()

gravegoods_library(core PUBLIC fmt::fmt)
gravegoods_library(xml PUBLIC gg_core PRIVATE tinyxml2::tinyxml2)
gravegoods_library(tiled PUBLIC gg_core
    PRIVATE gg_xml nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd_shared)
gravegoods_library(media PUBLIC gg_tiled SDL2::SDL2 PRIVATE SDL2_image::SDL2_image)
gravegoods_library(mixer PUBLIC gg_core PRIVATE gg_xml SDL2::SDL2 SDL2_mixer::SDL2_mixer)
