waka_library(base
  SOURCES
    archive_format.cpp
    bytes.cpp
    image.cpp
    text.cpp
  PUBLIC waka::board fmt::fmt
  PRIVATE ZLIB::ZLIB)
