cmake_minimum_required(VERSION 3.22)
project(snake3d VERSION 2.0.0 DESCRIPTION "Snake on any solid of blocks" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests, benchmarks and tools" ON)
option(SNAKE3D_QUICK_BUILD "Compile each folder as one file, with precompiled headers" ON)
option(SNAKE3D_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(SNAKE3D_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SNAKE3D_FUZZ "Build the libFuzzer targets (Clang only)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(CompilerOptions)
include(Libraries)
include(Modules)

add_subdirectory(src)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
include(Packaging)
