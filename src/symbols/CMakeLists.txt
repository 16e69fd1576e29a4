waka_library(symbols
  SOURCES
    symbol_file.cpp
    table.cpp
  PUBLIC waka::base)
