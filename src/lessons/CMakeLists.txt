waka_library(lessons
  SOURCES
    arithmetic.cpp
    pattern.cpp
    scenes.cpp
  PUBLIC waka::session)
