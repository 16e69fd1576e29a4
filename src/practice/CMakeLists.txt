waka_library(practice
  SOURCES
    coach.cpp
    drawing.cpp
    level_start.cpp
    pattern/lap.cpp
    pattern/pattern.cpp
    pattern/picture.cpp
    pattern/search.cpp
    pattern/trainer.cpp
    pattern/turns.cpp
    records.cpp
    scorer.cpp
    timing.cpp
  PUBLIC waka::overlay)
