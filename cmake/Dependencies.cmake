# The libraries that the program uses, besides the engine's.

# These must come from the system, which keeps them patched.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(speexdsp REQUIRED IMPORTED_TARGET speexdsp)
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

# Dear ImGui changes its interface from release to release, so only this one will do.
if(WAKA_DESKTOP)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui=1.86)
  if(imgui_FOUND)
    find_path(IMGUI_BACKENDS imgui_impl_sdl.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends
      REQUIRED)
    target_include_directories(PkgConfig::imgui INTERFACE ${IMGUI_BACKENDS})
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
  else()
    waka_fetch(imgui TARGET imgui::imgui INCLUDE . backends
      SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_sdl.cpp
      FROM GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.86 GIT_SHALLOW ON)
    target_link_libraries(imgui PRIVATE SDL2::SDL2)
  endif()
endif()
