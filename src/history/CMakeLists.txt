waka_library(history
  SOURCES
    envelope.cpp
    event.cpp
    files.cpp
    input_script.cpp
    raw_state.cpp
    rerun.cpp
    state_layout.cpp
    stride.cpp
    timeline.cpp
  PUBLIC waka::base
  PRIVATE ZLIB::ZLIB)
