waka_library(game
  SOURCES
    dip_switches.cpp
  PUBLIC waka::history)
