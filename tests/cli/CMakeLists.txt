waka_test(cli
  SOURCES
    debug_test.cpp
    inputs_test.cpp
    outputs_test.cpp
    run_test.cpp
  LIBRARIES waka::history waka::run waka_test_archives)
add_dependencies(test_cli waka)
