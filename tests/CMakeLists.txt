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
    PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 900)
endfunction()

add_subdirectory(support)

add_subdirectory(video)
add_subdirectory(audio)
add_subdirectory(board)
add_subdirectory(host)
add_subdirectory(romset)
add_subdirectory(libretro)
add_subdirectory(game)
add_subdirectory(overlay)
add_subdirectory(glimmer)
add_subdirectory(z80)
add_subdirectory(suites)
add_subdirectory(pilot)
add_subdirectory(mame)
add_subdirectory(packaging)
