waka_library(play
  SOURCES
    bindings.cpp
    cabinet.cpp
    control_panel.cpp
    frame_pacer.cpp
    frontend.cpp
    game_session.cpp
    high_score_keeper.cpp
    input_router.cpp
    layout.cpp
    recent_sets.cpp
    set_memory.cpp
    settings.cpp
    sound_regulator.cpp
    toml_file.cpp
    tube.cpp
    unused_path.cpp
  PUBLIC waka::debug waka::pilot waka::romset
  PRIVATE tomlplusplus::tomlplusplus)
