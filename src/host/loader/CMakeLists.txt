waka_library(loader
  SOURCES
    inspect.cpp
    load_set.cpp
    profile_files.cpp
    scan.cpp
    set_library.cpp
    source_files.cpp
    symbol_files.cpp
    unpacker.cpp
  PUBLIC waka::game waka::host waka::patch)
