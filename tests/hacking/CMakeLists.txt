waka_test(hacking
  SOURCES
    assembler_test.cpp
    cheats_test.cpp
    patching_test.cpp
    what_if_test.cpp
  LIBRARIES waka::run waka_test_recordings)
