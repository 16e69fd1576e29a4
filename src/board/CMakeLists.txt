waka_library(board
  SOURCES
    daughterboard.cpp
    devices.cpp
    idle_loop.cpp
    machine.cpp
    polling_loop.cpp
    roms.cpp
    run_plain.cpp
    run_threaded.cpp
    state.cpp
  PUBLIC waka::z80 waka::video waka::audio)

set_source_files_properties(run_plain.cpp run_threaded.cpp PROPERTIES
  COMPILE_OPTIONS "${WAKA_Z80_LOOP_OPTIONS}")
