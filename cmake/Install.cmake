# Lets other projects use the four core libraries, installed or as a subproject. Either way they
# link waka::z80 and write #include <waka/z80/cpu.hpp>.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(core_libraries waka_z80 waka_video waka_audio waka_board)

# The installed headers are these, and whatever they include. docs/library.md lists them all.
set(pending z80/cpu.hpp z80/disassembler.hpp board/machine.hpp)
set(public_headers)
while(pending)
  list(POP_FRONT pending header)
  if(header IN_LIST public_headers)
    continue()
  endif()
  list(APPEND public_headers ${header})
  cmake_path(GET header PARENT_PATH folder)
  set(source ${PROJECT_SOURCE_DIR}/src/${header})
  if(NOT EXISTS ${source})
    message(FATAL_ERROR "No ${header}: a public header must include others by relative paths")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})

  file(STRINGS ${source} includes REGEX "^#include \"")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "^#include \"([^\"]+)\".*" "${folder}/\\1" included "${line}")
    cmake_path(NORMAL_PATH included)
    list(APPEND pending ${included})
  endforeach()

  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/waka/${header}
    CONTENT "#include \"@source@\"\n" @ONLY)
  if(WAKA_INSTALL)
    install(FILES ${source} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/waka/${folder})
  endif()
endwhile()

# The C interface through which `waka z80 test` drives other cores. It needs no library.
set(source ${PROJECT_SOURCE_DIR}/src/suites/z80_core.h)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/waka/z80_core.h
  CONTENT "#include \"@source@\"\n" @ONLY)
if(WAKA_INSTALL)
  install(FILES ${source} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/waka)
endif()

foreach(library IN LISTS core_libraries)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(WAKA_INSTALL)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/waka)
  install(TARGETS ${core_libraries} EXPORT waka)
  # The libraries depend on nothing, so the list of targets is the whole package.
  install(EXPORT waka NAMESPACE waka:: FILE wakaTargets.cmake DESTINATION ${package_folder})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package/wakaConfig.cmake
    CONTENT [[include("${CMAKE_CURRENT_LIST_DIR}/wakaTargets.cmake")]] @ONLY)
  write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/wakaConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})

  # Paths are relative to the .pc file, so that an installed tree can be moved.
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE headers_from_pkgconfig)
  foreach(file waka-z80.pc waka-board.pc)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/${file}.in pkgconfig/${file} @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${file}
      DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  endforeach()
endif()
