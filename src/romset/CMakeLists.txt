waka_library(romset
  SOURCES
    assemble.cpp
    bundled.cpp
    catalogue.cpp
    contents.cpp
    explain.cpp
    flat_binary.cpp
    foreign.cpp
    homebrew.cpp
    identify.cpp
    match.cpp
    naming.cpp
    overdump.cpp
    plus_cipher.cpp
    remarks.cpp
    sockets.cpp
    survey.cpp
  PUBLIC waka::base)

waka_embed(waka_romset set_catalogue catalogue.txt)
foreach(socket 6e 6f 6h 6j 5e 5f 7f 4a 1m)
  waka_embed(waka_romset glimmer_${socket} ${PROJECT_SOURCE_DIR}/roms/glimmer/chips/glimmer.${socket})
endforeach()
