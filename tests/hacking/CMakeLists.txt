waka_test(hacking
  SOURCES
    assembler_test.cpp
    patching_test.cpp
  LIBRARIES waka::run)
