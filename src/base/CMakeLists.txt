waka_library(base
  SOURCES
    archive_format.cpp
    bytes.cpp
    image.cpp
    intel_hex.cpp
    lines.cpp
    sound_stage.cpp
    text.cpp
    toml.cpp
  PUBLIC waka::board fmt::fmt
  PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB)
