waka_library(play
  SOURCES
    cabinet.cpp
    frontend.cpp
    game_session.cpp
    high_score_keeper.cpp
    input/bindings.cpp
    input/control_panel.cpp
    input/input_router.cpp
    pacing/frame_pacer.cpp
    pacing/sound_regulator.cpp
    picture/layout.cpp
    picture/tube.cpp
    storage/recent_sets.cpp
    storage/set_file.cpp
    storage/settings.cpp
    storage/toml_file.cpp
  PUBLIC waka::debug waka::overlay waka::romset
  PRIVATE tomlplusplus::tomlplusplus)
