waka_library(session
  SOURCES
    assistance.cpp
    drivers/autopilot.cpp
    drivers/control_panel.cpp
    drivers/high_score.cpp
    drivers/level_start.cpp
    drivers/live_input.cpp
    drivers/scripted.cpp
    frame_loop.cpp
    session.cpp
    switch_table.cpp
  PUBLIC waka::pilot waka::romset)
