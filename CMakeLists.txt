cmake_minimum_required(VERSION 3.24)
project(waka VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "A cycle-exact emulator of the 1980 Pac-Man arcade board")

include(CMakeDependentOption)
option(WAKA_PROGRAM "Build the waka program; without it, only the four core libraries"
  ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(WAKA_DESKTOP "Build the window, which needs SDL2 and Dear ImGui" ON
  WAKA_PROGRAM OFF)
cmake_dependent_option(WAKA_TESTS "Build the tests" ON WAKA_PROGRAM OFF)
option(WAKA_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
option(WAKA_WERROR "Treat warnings as errors" OFF)
option(WAKA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WAKA_QUICK_BUILD "Optimise only the core libraries fully" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(Targets)

add_subdirectory(src/z80)
add_subdirectory(src/video)
add_subdirectory(src/audio)
add_subdirectory(src/board)
include(Install)

if(WAKA_PROGRAM)
  include(Dependencies)
  include(Embed)
  add_subdirectory(src/host)
  add_subdirectory(src/romset)
  add_subdirectory(src/history)
  add_subdirectory(src/game)
  add_subdirectory(src/debug)
  add_subdirectory(src/overlay)
  add_subdirectory(src/suites)
  add_subdirectory(src/pilot)
  add_subdirectory(src/cli)
endif()

if(WAKA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
