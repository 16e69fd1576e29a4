# The site's WebAssembly modules. web/build configures this with Emscripten's toolchain file.
cmake_minimum_required(VERSION 3.24)
project(waka_web LANGUAGES C CXX)

set(waka_root ${PROJECT_SOURCE_DIR}/..)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-fwasm-exceptions -Os -DNDEBUG)
add_link_options(-fwasm-exceptions -Os -Wno-version-check)

include(cmake/Libraries.cmake)
include(cmake/Libarchive.cmake)

set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(WAKA_ENGINE ON CACHE BOOL "")
set(WAKA_FETCH OFF CACHE BOOL "")
add_subdirectory(${waka_root} waka EXCLUDE_FROM_ALL)
include_directories(${PROJECT_SOURCE_DIR} ${waka_root}/src)
foreach(hot z80 video audio board overlay)
  target_compile_options(waka_${hot} PRIVATE -O3)
endforeach()
target_compile_options(waka_debug PRIVATE -Oz) # It is large, and seldom busy.

# web_module(NAME OBJECT...) links NAME.js and NAME.wasm.
function(web_module name)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE --no-entry -lembind -sMODULARIZE -sEXPORT_ES6
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINITIAL_HEAP=4MB)
endfunction()

waka_library(web_engine
  SOURCES
    engine/bindings.cpp
    engine/cabinet.cpp
    engine/code_view.cpp
    engine/drawing.cpp
    engine/game_view.cpp
    engine/classroom.cpp
    ${waka_root}/src/play/pacing/frame_pacer.cpp
    ${waka_root}/src/play/pacing/sound_regulator.cpp
  PUBLIC waka::debug waka::lessons waka::overlay)
web_module(engine $<TARGET_OBJECTS:waka_web_engine>)
target_link_libraries(engine PRIVATE waka::web_engine)
target_link_options(engine PRIVATE -sENVIRONMENT=web -sFILESYSTEM=0)

# The desktop's own loader, reading the files that the page was given. It is linked twice, so that
# only those who have something other than a zip download the other formats.
waka_library(host
  SOURCES
    ${waka_root}/src/host/archive.cpp
    ${waka_root}/src/host/files.cpp
    ${waka_root}/src/host/posix/file_calls.cpp
    ${waka_root}/src/host/posix/system.cpp
    ${waka_root}/src/host/user_folders.cpp
  PUBLIC waka::base
  PRIVATE archive_core)
add_subdirectory(${waka_root}/src/host/loader loader)
waka_library(web_loader
  SOURCES
    loader/bindings.cpp
    loader/own_profile.cpp
    ${waka_root}/src/host/run/machine_options.cpp
  PUBLIC waka::loader waka::session)
waka_library(web_zip_only SOURCES loader/zip_only.cpp)
target_link_libraries(archive_zip INTERFACE waka::web_zip_only)
foreach(formats zip all)
  web_module(loader-${formats} $<TARGET_OBJECTS:waka_web_loader>)
  target_link_libraries(loader-${formats} PRIVATE waka::loader waka::session archive_${formats})
  target_link_options(loader-${formats} PRIVATE -sENVIRONMENT=worker -lworkerfs.js
    -sEXPORTED_RUNTIME_METHODS=FS,WORKERFS LINKER:--wrap=archive_error_string)
endforeach()
