waka_library(game
  SOURCES
    ghosts/capture.cpp
    ghosts/decision.cpp
    ghosts/event.cpp
    ghosts/explain.cpp
    ghosts/journal.cpp
    ghosts/observer.cpp
    ghosts/scoreboard.cpp
    profile/dip_switches.cpp
    profile/hacks.cpp
    profile/points.cpp
    profile/profile_file.cpp
    profile/profile_node.cpp
    profile/profiles.cpp
    profile/score_format.cpp
    state/high_score.cpp
    state/high_score_keeper.cpp
    state/level_tally.cpp
    state/reading.cpp
    state/route.cpp
    state/start.cpp
  PUBLIC waka::history waka::symbols)

foreach(name glimmer mspacman pacman)
  waka_embed(waka_game profile_${name}_toml ${PROJECT_SOURCE_DIR}/profiles/${name}.toml)
endforeach()
foreach(part sym 6e 6f 6h 6j)
  waka_embed(waka_game profile_glimmer_${part}
    ${PROJECT_SOURCE_DIR}/roms/glimmer/chips/glimmer.${part})
endforeach()
