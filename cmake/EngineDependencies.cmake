# The libraries that the engine uses. The four core libraries use none.
include(Fetch)

find_package(ZLIB REQUIRED)

find_package(fmt QUIET)
if(NOT fmt_FOUND)
  waka_fetch(fmt TARGET fmt::fmt INCLUDE include SOURCES src/format.cc
    FROM URL https://github.com/fmtlib/fmt/archive/9.1.0.tar.gz
    URL_HASH SHA256=5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
elseif(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # From 12.2 on, <fmt/core.h> has fmt::format only when asked.
  set_property(TARGET fmt::fmt APPEND
    PROPERTY INTERFACE_COMPILE_DEFINITIONS FMT_DEPRECATED_HEAVY_CORE)
endif()

find_package(tomlplusplus QUIET)
if(NOT tomlplusplus_FOUND)
  waka_fetch(tomlplusplus TARGET tomlplusplus::tomlplusplus INCLUDE include
    FROM URL https://github.com/marzer/tomlplusplus/archive/refs/tags/v3.3.0.tar.gz
    URL_HASH SHA256=fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2)
endif()

# One header, compiled into the overlay, which measures and draws its own letters.
find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
if(STB_INCLUDE_DIR)
  add_library(stb::stb INTERFACE IMPORTED)
  target_include_directories(stb::stb INTERFACE ${STB_INCLUDE_DIR})
else()
  waka_fetch(stb TARGET stb::stb INCLUDE .
    FROM GIT_REPOSITORY https://github.com/nothings/stb.git GIT_TAG 8b5f1f3)
endif()
