waka_library(overlay
  SOURCES
    actors.cpp
    capture.cpp
    clipping.cpp
    coverage.cpp
    ghost_card.cpp
    junctions.cpp
    layers.cpp
    overlay.cpp
    painter.cpp
    panel.cpp
    paths.cpp
    phases.cpp
    render.cpp
    targets.cpp
    view.cpp
    words.cpp
  PUBLIC waka::session
  PRIVATE stb::stb)
waka_embed(waka_overlay overlay_font font/roboto-medium-ascii.ttf)
