waka_library(pilot
  SOURCES
    beam/beam.cpp
    beam/distances.cpp
    beam/scouts.cpp
    corridors.cpp
    finish_line.cpp
    notes.cpp
    perfect/errand.cpp
    perfect/level_planner.cpp
    perfect/perfect.cpp
    pilot.cpp
    rays.cpp
    reflex.cpp
    search.cpp
    steady_hand.cpp
  PUBLIC waka::game)
