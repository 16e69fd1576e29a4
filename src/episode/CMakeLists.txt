waka_library(episode
  SOURCES
    episode.cpp
    grey_screen.cpp
    observation.cpp
    progress.cpp
    shared_set.cpp
  PUBLIC waka::session)
