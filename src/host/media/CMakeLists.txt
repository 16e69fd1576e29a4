waka_library(media
  SOURCES
    png.cpp
    resampler.cpp
    wav.cpp
  PUBLIC waka::host
  PRIVATE PNG::PNG PkgConfig::speexdsp)
