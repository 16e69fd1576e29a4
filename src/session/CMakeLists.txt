waka_library(session
  SOURCES
    assistance.cpp
    drivers/autopilot.cpp
    drivers/cheats.cpp
    drivers/control_panel.cpp
    drivers/high_score.cpp
    drivers/level_start.cpp
    drivers/live_input.cpp
    drivers/scripted.cpp
    frame_loop.cpp
    landmarks.cpp
    links.cpp
    new_game.cpp
    self_test.cpp
    session.cpp
    switch_table.cpp
  PUBLIC waka::patch waka::pilot waka::romset)
