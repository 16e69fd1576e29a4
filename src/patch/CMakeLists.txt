waka_library(patch
  SOURCES
    apply.cpp
    bps.cpp
    ips.cpp
    layout.cpp
    make.cpp
    naming.cpp
    place.cpp
    zip.cpp
  PUBLIC waka::romset waka::symbols)
