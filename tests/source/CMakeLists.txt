waka_test(source
  SOURCES
    assembly_test.cpp
    c_test.cpp
    files_test.cpp
  LIBRARIES waka::run)
