waka_library(symbols
  SOURCES
    c_types.cpp
    settle.cpp
    source_map.cpp
    symbol_file.cpp
    table.cpp
  PUBLIC waka::base)
