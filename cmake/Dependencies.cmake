# The libraries that the program uses, besides the engine's.

# These must come from the system, which keeps them patched.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(LibArchive REQUIRED)
if(NOT TARGET PkgConfig::speexdsp)
  pkg_check_modules(speexdsp REQUIRED IMPORTED_TARGET speexdsp)
endif()
if(WAKA_DESKTOP)
  find_package(SDL2 2.26 REQUIRED)
endif()

# The rest are fetched if the system lacks them.
find_package(CLI11 QUIET)
if(NOT CLI11_FOUND)
  waka_fetch(CLI11 TARGET CLI11::CLI11 INCLUDE include
    FROM URL https://github.com/CLIUtils/CLI11/archive/v2.3.2.tar.gz
    URL_HASH SHA256=aac0ab42108131ac5d3344a9db0fdf25c4db652296641955720a4fbe52334e22)
endif()

find_package(nlohmann_json QUIET)
if(NOT nlohmann_json_FOUND)
  waka_fetch(nlohmann_json TARGET nlohmann_json::nlohmann_json INCLUDE include
    FROM URL https://github.com/nlohmann/json/archive/v3.11.2.tar.gz
    URL_HASH SHA256=d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
endif()

find_package(simdjson QUIET)
if(NOT simdjson_FOUND)
  waka_fetch(simdjson TARGET simdjson::simdjson
    INCLUDE singleheader SOURCES singleheader/simdjson.cpp
    FROM URL https://github.com/simdjson/simdjson/archive/v3.0.1.tar.gz
    URL_HASH SHA256=156b1bc5eb0561b2bd166b46d191fd3d95a3e709cc63761477d3b7aec2b6e9ed)
endif()

if(WAKA_DESKTOP)
  include(ImGui)
endif()
