waka_test(overlay
  SOURCES
    actors_test.cpp
    overlay_test.cpp
    render_test.cpp
    words_test.cpp
  LIBRARIES waka::overlay waka::romset waka_test_recordings)
