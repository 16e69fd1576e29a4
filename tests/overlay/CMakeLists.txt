waka_test(overlay
  SOURCES
    overlay_test.cpp
    render_test.cpp
  LIBRARIES waka::overlay waka::romset waka_test_recordings)
