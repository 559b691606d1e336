find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# One program for each folder of unit/.
function(gravegoods_unit_tests name)
    file(GLOB sources CONFIGURE_DEPENDS unit/${name}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name}_tests PRIVATE GG_PROJECT_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}.)
endfunction()

gravegoods_unit_tests(core gg_xml)
gravegoods_unit_tests(tiled gg_tiled)
