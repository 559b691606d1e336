find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Compiling the tests takes longer than running them, so each program is one unoptimised unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options($<$<CONFIG:Release>:-O0>)

# One program for each folder of unit/.
function(gravegoods_unit_tests name)
    file(GLOB sources CONFIGURE_DEPENDS unit/${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name}_tests PRIVATE GG_PROJECT_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    target_compile_definitions(${name}_tests PRIVATE GG_PROGRAM="$<TARGET_FILE:gravegoods>")
    add_dependencies(${name}_tests gravegoods)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_TIMEOUT 60)
endfunction()

add_library(fuzz_targets STATIC fuzz/online_targets.cpp fuzz/targets.cpp)
target_include_directories(fuzz_targets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(fuzz_targets PRIVATE GG_PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC gg_script gg_online)
if(GRAVEGOODS_FUZZ)
    add_executable(fuzzer fuzz/main.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

gravegoods_unit_tests(core gg_xml)
gravegoods_unit_tests(tiled gg_tiled nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
gravegoods_unit_tests(gfx gg_gfx nlohmann_json::nlohmann_json ZLIB::ZLIB)
gravegoods_unit_tests(audio gg_audio SDL2::SDL2)
gravegoods_unit_tests(sim gg_script)
gravegoods_unit_tests(persistence gg_cli fuzz_targets)
gravegoods_unit_tests(session gg_script)
gravegoods_unit_tests(net gg_net gg_script)
gravegoods_unit_tests(online gg_online)
gravegoods_unit_tests(ui gg_ui gg_audio gg_script)
gravegoods_unit_tests(input gg_input gg_script)
gravegoods_unit_tests(editor gg_cli)
gravegoods_unit_tests(app gg_app)
gravegoods_unit_tests(cli gg_cli)
target_compile_definitions(cli_tests PRIVATE
    GG_CMAKE="${CMAKE_COMMAND}" GG_BUILD_DIR="${PROJECT_BINARY_DIR}")

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/play play/*.play)
foreach(script IN LISTS scripts)
    add_test(NAME play/${script} COMMAND gravegoods test ${CMAKE_CURRENT_SOURCE_DIR}/play/${script})
endforeach()

file(STRINGS pins/hashes.txt pinned_games REGEX "^[a-z]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pins/hashes.txt)
list(TRANSFORM pinned_games REPLACE " .*" "")
foreach(game IN LISTS pinned_games)
    add_test(NAME pins/${game} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:gravegoods>
        -DGAME=${game} -P ${CMAKE_CURRENT_SOURCE_DIR}/pins/hashes.cmake)
endforeach()

add_executable(list_saved_keys pins/list_saved_keys.cpp)
target_link_libraries(list_saved_keys PRIVATE gg_persistence)
add_test(NAME pins/saved-keys COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:list_saved_keys>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/pins/saved_keys.cmake)

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DSRC=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
