waka_test(mame
  SOURCES
    diagnostic_test.cpp
    graphics_test.cpp
    pitch_test.cpp
    plus_test.cpp
    timeline_test.cpp
    wiring_test.cpp
  LIBRARIES waka::romset waka_test_recordings)
