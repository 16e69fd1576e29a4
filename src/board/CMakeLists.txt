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

set_source_files_properties(run_plain.cpp PROPERTIES COMPILE_OPTIONS "${WAKA_Z80_LOOP_OPTIONS}")

# A Z80's branch is better predicted as a branch of the host's, with a jump onwards from each side.
set(keep_branches -foptimize-sibling-calls
  -fno-if-conversion -fno-if-conversion2 -fno-crossjumping -fno-tree-tail-merge)
set_source_files_properties(run_threaded.cpp PROPERTIES
  COMPILE_OPTIONS "${WAKA_Z80_LOOP_OPTIONS};$<$<CXX_COMPILER_ID:GNU>:${keep_branches}>")
