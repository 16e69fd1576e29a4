waka_library(romset
  SOURCES
    bundled.cpp
    load.cpp
  PUBLIC waka::board waka::host)

foreach(socket 6e 6f 6h 6j 5e 5f 7f 4a 1m)
  waka_embed(waka_romset glimmer_${socket} ${PROJECT_SOURCE_DIR}/roms/glimmer/chips/glimmer.${socket})
endforeach()
