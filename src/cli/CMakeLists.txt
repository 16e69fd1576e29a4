add_library(waka_cli OBJECT
  bench.cpp
  command.cpp
  commands.cpp
  dap.cpp
  debug.cpp
  ghosts.cpp
  interrupt.cpp
  pattern.cpp
  play.cpp
  roms.cpp
  run.cpp
  shared_options.cpp
  speed.cpp
  z80.cpp
  z80_code_file.cpp
  z80_core_options.cpp
  z80_cpm.cpp
  z80_disasm.cpp
  z80_test.cpp)
waka_configure_target(waka_cli)
target_compile_definitions(waka_cli PRIVATE
  WAKA_VERSION="${PROJECT_VERSION}" WAKA_DESCRIPTION="${PROJECT_DESCRIPTION}")
target_link_libraries(waka_cli PRIVATE
  CLI11::CLI11
  nlohmann_json::nlohmann_json
  Threads::Threads
  waka::dap
  waka::practice
  waka::run
  waka::suites)

function(waka_program name)
  add_executable(${name} main.cpp ${ARGN})
  waka_configure_target(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE waka_cli waka::run)
endfunction()

if(NOT WAKA_DESKTOP)
  waka_program(waka window/not_built.cpp)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Here SDL2 brings some fifty libraries with it, which headless commands should not wait for.
  waka_program(waka window/hand_over.cpp)
  waka_program(waka-window)
  target_link_libraries(waka-window PRIVATE waka::desktop)
  add_dependencies(waka waka-window)
else()
  waka_program(waka)
  target_link_libraries(waka PRIVATE waka::desktop)
endif()
