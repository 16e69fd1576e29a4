find_path(WAKA_LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common libretro)
if(NOT WAKA_LIBRETRO_INCLUDE_DIR)
  message(STATUS "No libretro.h (Debian: retroarch-dev), so the libretro core is left out")
  return()
endif()

add_library(waka_libretro MODULE
  api.cpp
  callbacks.cpp
  content.cpp
  core.cpp
  exposed_memory.cpp
  options.cpp
  retropad.cpp)
waka_configure_target(waka_libretro)
set_target_properties(waka_libretro PROPERTIES
  PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(waka_libretro PRIVATE WAKA_VERSION="${PROJECT_VERSION}")
target_include_directories(waka_libretro SYSTEM PRIVATE ${WAKA_LIBRETRO_INCLUDE_DIR})
target_link_libraries(waka_libretro PRIVATE waka::loader waka::session)
if(APPLE)
  set_target_properties(waka_libretro PROPERTIES SUFFIX .dylib)
elseif(UNIX)
  # Front ends unload cores, which exported symbols of the C++ library would prevent.
  target_link_options(waka_libretro PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--as-needed)
endif()

configure_file(waka_libretro.info.in ${PROJECT_BINARY_DIR}/waka_libretro.info @ONLY)
