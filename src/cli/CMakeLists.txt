add_executable(waka
  command.cpp
  debug.cpp
  interrupt.cpp
  machine_options.cpp
  main.cpp
  poke.cpp
  roms.cpp
  run.cpp
  run_autopilot.cpp
  run_decisions.cpp
  run_overlay.cpp
  run_start_level.cpp
  run_trace.cpp
  session.cpp
  session_options.cpp
  z80.cpp
  z80_cpm.cpp
  z80_disasm.cpp
  z80_test.cpp)
waka_configure_target(waka)
set_target_properties(waka PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(waka PRIVATE
  WAKA_VERSION="${PROJECT_VERSION}" WAKA_DESCRIPTION="${PROJECT_DESCRIPTION}")
target_link_libraries(waka PRIVATE
  CLI11::CLI11
  nlohmann_json::nlohmann_json
  waka::debug
  waka::game
  waka::overlay
  waka::pilot
  waka::romset
  waka::suites)
