waka_library(game
  SOURCES
    decision.cpp
    dip_switches.cpp
    event.cpp
    explain.cpp
    high_score.cpp
    journal.cpp
    observer.cpp
    profile_file.cpp
    profile_node.cpp
    profiles.cpp
    reading.cpp
    route.cpp
    scoreboard.cpp
    start.cpp
    symbol_file.cpp
    symbols.cpp
  PUBLIC waka::history
  PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB)

foreach(name glimmer pacman)
  waka_embed(waka_game profile_${name}_toml ${PROJECT_SOURCE_DIR}/profiles/${name}.toml)
endforeach()
foreach(part sym 6e 6f 6h 6j)
  waka_embed(waka_game profile_glimmer_${part}
    ${PROJECT_SOURCE_DIR}/roms/glimmer/chips/glimmer.${part})
endforeach()
