# Somebody else's project. It takes waka from WAKA_SOURCE if that is set, or else as installed.
cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)

if(WAKA_SOURCE)
  include(FetchContent)
  FetchContent_Declare(waka SOURCE_DIR ${WAKA_SOURCE} OVERRIDE_FIND_PACKAGE)
endif()
find_package(waka REQUIRED)

add_subdirectory(../../../examples/z80-bus example)
set_target_properties(z80_bus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT WAKA_SOURCE)
  add_executable(board_user board_user.cpp)
  target_link_libraries(board_user PRIVATE waka::board)
endif()
