waka_library(suites
  SOURCES
    comparison.cpp
    cpm.cpp
    find_vectors.cpp
    flat_machine.cpp
    fuse_corrections.cpp
    fuse_parser.cpp
    fuse_runner.cpp
    json_error.cpp
    junit.cpp
    recording_machine.cpp
    run_vectors.cpp
    single_step_parser.cpp
    single_step_runner.cpp
  PUBLIC waka::z80 waka::host
  PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson Threads::Threads)

# An exerciser runs for 47 billion T-states, which is too long for a quick build's settings.
if(NOT MSVC AND NOT WAKA_SANITIZE)
  set_source_files_properties(flat_machine.cpp PROPERTIES COMPILE_OPTIONS "-O3;${WAKA_Z80_LOOP_OPTIONS}")
endif()
