waka_test(practice
  SOURCES
    coach_test.cpp
    pattern_test.cpp
    records_test.cpp
  LIBRARIES waka::play)
add_dependencies(test_practice waka)
