waka_library(host
  SOURCES
    files.cpp
    image.cpp
    progress.cpp
    resampler.cpp
    text.cpp
    user_folders.cpp
    wav.cpp
  PUBLIC waka::video waka::audio fmt::fmt
  PRIVATE PNG::PNG PkgConfig::speexdsp)
