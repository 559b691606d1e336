cmake_minimum_required(VERSION 3.21)
project(GraveGoods VERSION 0.1.0 LANGUAGES CXX)

option(GRAVEGOODS_WERROR "Treat compiler warnings as errors" $ENV{GRAVEGOODS_WERROR})
option(GRAVEGOODS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Assertions stay on: a broken invariant should stop the game, not quietly spoil it.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Most of a file's time goes on templates that its neighbours use too, so they are compiled together.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many sources are in a batch")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
# A fused multiply-add rounds differently, so one seed would give different games on different CPUs.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after arithmetic, and without it a square root is one instruction.
add_compile_options(-fno-math-errno)
if(GRAVEGOODS_WERROR)
    add_compile_options(-Werror)
endif()

find_package(box2d 2.4 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyxml2 CONFIG REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
find_library(SPEEXDSP_LIBRARY speexdsp REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
find_library(VORBISFILE_LIBRARY vorbisfile REQUIRED)

add_subdirectory(src)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(packaging/packaging.cmake)
