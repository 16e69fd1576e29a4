waka_test(game
  SOURCES
    journal_test.cpp
    observer_test.cpp
    reading_test.cpp
  LIBRARIES waka::game waka::romset waka_test_recordings)
