waka_test(robustness
  SOURCES
    program_test.cpp
    saving_test.cpp
  LIBRARIES waka::debug waka::play)
add_dependencies(test_robustness waka)
