add_library(waka_fuzz_targets STATIC
  ${PROJECT_SOURCE_DIR}/src/cli/z80_code_file.cpp
  ../romset/made_up_sets.cpp
  debugger.cpp
  editor.cpp
  machines.cpp
  onlookers.cpp
  options.cpp
  patches.cpp
  programs.cpp
  saved_files.cpp
  sets.cpp
  settings.cpp
  source_maps.cpp
  target.cpp
  vectors.cpp)
waka_configure_target(waka_fuzz_targets)
target_link_libraries(waka_fuzz_targets
  PUBLIC waka_test_support
  PRIVATE waka::dap waka::debug waka::episode waka::play waka::suites waka_test_archives)

waka_test(fuzz SOURCES seeded_test.cpp LIBRARIES waka_fuzz_targets)

if(WAKA_FUZZ)
  add_executable(waka_fuzz libfuzzer.cpp)
  waka_configure_target(waka_fuzz)
  set_target_properties(waka_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(waka_fuzz PRIVATE waka_fuzz_targets)
  target_link_options(waka_fuzz PRIVATE -fsanitize=fuzzer)
endif()
