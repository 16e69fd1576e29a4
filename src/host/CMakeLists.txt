waka_library(host
  SOURCES
    archive.cpp
    files.cpp
    folder_lock.cpp
    image.cpp
    progress.cpp
    resampler.cpp
    text.cpp
    user_folders.cpp
    wav.cpp
  PUBLIC waka::video waka::audio fmt::fmt
  PRIVATE LibArchive::LibArchive PNG::PNG PkgConfig::speexdsp)
