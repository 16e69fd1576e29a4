waka_library(symbols
  SOURCES
    c_types.cpp
    cdb_file.cpp
    cdb_records.cpp
    settle.cpp
    sld_file.cpp
    source_map.cpp
    symbol_file.cpp
    table.cpp
  PUBLIC waka::base)
