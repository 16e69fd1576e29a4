waka_library(suites
  SOURCES
    aspects.cpp
    bus_record.cpp
    case_state.cpp
    comparison.cpp
    cpm.cpp
    diagnosis.cpp
    difference.cpp
    find_vectors.cpp
    flat_machine.cpp
    fuse_cases.cpp
    fuse_corrections.cpp
    fuse_parser.cpp
    interrupt_cases.cpp
    json_error.cpp
    json_value.cpp
    known_omissions.cpp
    own_core.cpp
    recording_machine.cpp
    run_cases.cpp
    run_vectors.cpp
    selection.cpp
    single_step.cpp
    test_case.cpp
    foreign/command_core.cpp
    foreign/core_process.cpp
    foreign/json_lines.cpp
    foreign/library_core.cpp
    foreign/library_processor.cpp
    foreign/loaded_core.cpp
    foreign/stretch.cpp
    foreign/worker.cpp
    report/failure_groups.cpp
    report/json_report.cpp
    report/junit.cpp
    report/known_failures.cpp
    report/levels.cpp
    report/run_outputs.cpp
    report/run_summary.cpp
  PUBLIC waka::z80 waka::host
  PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson Threads::Threads)

# An exerciser runs for 47 billion T-states, which is too long for a quick build's settings.
if(NOT MSVC AND NOT WAKA_SANITIZE)
  set_source_files_properties(flat_machine.cpp PROPERTIES COMPILE_OPTIONS "-O3;${WAKA_Z80_LOOP_OPTIONS}")
endif()
