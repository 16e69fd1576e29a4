waka_library(episode
  SOURCES
    grey_screen.cpp
    observation.cpp
    progress.cpp
  PUBLIC waka::session)
