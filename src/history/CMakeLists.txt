waka_library(history
  SOURCES
    input_script.cpp
  PUBLIC waka::board waka::host)
