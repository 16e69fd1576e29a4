waka_library(symbols
  SOURCES
    settle.cpp
    symbol_file.cpp
    table.cpp
  PUBLIC waka::base)
