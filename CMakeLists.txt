cmake_minimum_required(VERSION 3.21)
project(GraveGoods VERSION 0.1.0 LANGUAGES CXX)

option(GRAVEGOODS_WERROR "Treat compiler warnings as errors" $ENV{GRAVEGOODS_WERROR})
option(GRAVEGOODS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Assertions stay on, so that a broken invariant stops the game instead of corrupting it.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Most compile time goes on templates that neighbouring files share, so sources are batched.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many sources are in a batch")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
# A fused multiply-add rounds differently, so one seed would give different games on different CPUs.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after arithmetic, and without it a square root is one instruction.
add_compile_options(-fno-math-errno)
# Nothing reads the floating-point exception flags either, and without them more loops vectorise.
add_compile_options(-fno-trapping-math)
# Some builds of tinyxml2 export this. The precompiled header is shared, so every target must agree.
add_compile_definitions(_FILE_OFFSET_BITS=64)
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
find_package(ZLIB REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
# utfcpp is only headers, and its CMake target has a different name in each major version.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8cpp INTERFACE IMPORTED)
target_include_directories(utf8cpp INTERFACE ${UTF8CPP_INCLUDE_DIR})
# Asio is only headers too, and has no CMake files.
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio INTERFACE IMPORTED)
target_include_directories(asio INTERFACE ${ASIO_INCLUDE_DIR})
# Not every distribution ships CMake files for these.
find_package(PkgConfig REQUIRED)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(speexdsp REQUIRED IMPORTED_TARGET speexdsp)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_subdirectory(src)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(packaging/packaging.cmake)
