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
  PUBLIC waka::play imgui::imgui SDL2::SDL2)
target_compile_definitions(waka_desktop PUBLIC SDL_MAIN_HANDLED)
