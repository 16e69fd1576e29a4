waka_library(board
  SOURCES
    daughterboard.cpp
    devices.cpp
    idle_loop.cpp
    machine.cpp
    roms.cpp
    run_cpu.cpp
    run_cpu_recorded.cpp
    state.cpp
  PUBLIC waka::z80 waka::video waka::audio)

set_source_files_properties(run_cpu.cpp run_cpu_recorded.cpp PROPERTIES
  COMPILE_OPTIONS "${WAKA_Z80_LOOP_OPTIONS}")
