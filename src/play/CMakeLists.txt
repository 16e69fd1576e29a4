waka_library(play
  SOURCES
    frontend.cpp
    input/bindings.cpp
    input/input_router.cpp
    pacing/frame_pacer.cpp
    pacing/sound_regulator.cpp
    picture/layout.cpp
    picture/tube.cpp
    storage/recent_sets.cpp
    storage/set_file.cpp
    storage/set_folder.cpp
    storage/set_storage.cpp
    storage/settings.cpp
    storage/toml_file.cpp
  PUBLIC waka::run)
