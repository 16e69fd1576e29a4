waka_test(history
  SOURCES
    files_test.cpp
    input_script_test.cpp
    timeline_test.cpp
  LIBRARIES waka::history)
