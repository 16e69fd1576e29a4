waka_test(cli
  SOURCES
    debug_test.cpp
    run_test.cpp
  LIBRARIES waka::history)
add_dependencies(test_cli waka)
