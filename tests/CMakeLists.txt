find_package(Catch2 REQUIRED)
include(Catch)

# waka_test(NAME SOURCES file... LIBRARIES library...) defines the program test_NAME.
function(waka_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${arg_SOURCES})
  waka_configure_target(test_${name})
  target_link_libraries(test_${name} PRIVATE waka_test_main waka_test_support ${arg_LIBRARIES})
  if(NOT MSVC)
    target_compile_options(test_${name} PRIVATE -O0) # Assertions are slow to optimise.
  endif()
  catch_discover_tests(test_${name} TEST_PREFIX "${name}: "
    PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 900)
endfunction()

add_subdirectory(support)

foreach(folder
    audio base board debug episode game hacking history host lessons libretro overlay pilot play
    practice romset session symbols video z80)
  add_subdirectory(${folder})
endforeach()
if(WIN32) # The rest need a shell, X11 or other programs of Unix.
  return()
endif()

foreach(folder cli fuzz glimmer mame packaging release robustness samples source suites)
  add_subdirectory(${folder})
endforeach()
if(WAKA_DESKTOP)
  add_subdirectory(desktop)
endif()
