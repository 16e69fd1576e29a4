# Somebody else's project. It takes waka from WAKA_URL if that is set, or else as installed.
cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)

if(WAKA_URL)
  include(FetchContent)
  FetchContent_Declare(waka GIT_REPOSITORY ${WAKA_URL} GIT_TAG ${WAKA_COMMIT} OVERRIDE_FIND_PACKAGE)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(${EXAMPLES}/z80-bus z80-bus)
add_subdirectory(${EXAMPLES}/machine-checksums machine-checksums)
