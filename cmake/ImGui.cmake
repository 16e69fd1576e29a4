# Dear ImGui changes its interface from release to release. These are Debian 12's and Debian 13's;
# scripts/packages.sh knows them too.
if(NOT WAKA_STATIC_LIBRARIES)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(imgui_FOUND AND imgui_VERSION MATCHES "^1\\.(86|90)")
  find_path(IMGUI_BACKENDS NAMES imgui_impl_sdl.h imgui_impl_sdl2.h HINTS ${imgui_INCLUDE_DIRS}
    PATH_SUFFIXES backends REQUIRED)
  target_include_directories(PkgConfig::imgui INTERFACE ${IMGUI_BACKENDS})
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
else()
  waka_fetch(imgui TARGET imgui::imgui INCLUDE . backends
    SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_sdl.cpp
    FROM GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.86 GIT_SHALLOW ON)
  target_link_libraries(imgui PRIVATE SDL2::SDL2)
endif()
