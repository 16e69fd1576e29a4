waka_test(board
  SOURCES
    address_map_test.cpp
    busy_program.cpp
    daughterboard_test.cpp
    devices_test.cpp
    gate_level_test.cpp
    interrupt_test.cpp
    machine_test.cpp
    polling_loop_test.cpp
    rig.cpp
    shortcuts_test.cpp
    state_test.cpp
    wait_states_test.cpp
    watchdog_test.cpp
  LIBRARIES waka::board Threads::Threads)
