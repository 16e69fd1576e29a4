waka_library(pilot
  SOURCES
    corridors.cpp
    finish_line.cpp
    notes.cpp
    pilot.cpp
    rays.cpp
    reflex.cpp
    search.cpp
  PUBLIC waka::game)
