find_package(SDL2 2.26 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_path(IMGUI_BACKENDS imgui_impl_sdl.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
target_include_directories(PkgConfig::imgui INTERFACE ${IMGUI_BACKENDS})

waka_library(desktop
  SOURCES
    app.cpp
    app_drawing.cpp
    app_input.cpp
    gui/font_texture.cpp
    gui/gui.cpp
    gui/hud.cpp
    gui/paint.cpp
    gui/theme.cpp
    input/devices.cpp
    input/input_names.cpp
    launch.cpp
    menu/file_pages.cpp
    menu/game_pages.cpp
    menu/menu.cpp
    menu/menu_view.cpp
    menu/settings_pages.cpp
    picture/overlay_view.cpp
    picture/screen.cpp
    platform/speaker.cpp
    platform/window.cpp
  PUBLIC waka::play PkgConfig::imgui SDL2::SDL2)
target_compile_definitions(waka_desktop PUBLIC SDL_MAIN_HANDLED)
