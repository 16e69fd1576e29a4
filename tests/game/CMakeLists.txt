waka_test(game
  SOURCES
    reading_test.cpp
  LIBRARIES waka::game waka::romset waka_test_recordings)
