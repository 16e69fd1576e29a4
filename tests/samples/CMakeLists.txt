waka_test(samples
  SOURCES
    c_builder_test.cpp
    manual_test.cpp
    rally_test.cpp
    sample.cpp
    swarm_test.cpp
  LIBRARIES waka::episode waka::loader)
add_dependencies(test_samples waka)
