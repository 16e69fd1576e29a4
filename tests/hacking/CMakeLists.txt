waka_test(hacking
  SOURCES
    ../romset/made_up_sets.cpp
    assembler_test.cpp
    cheats_test.cpp
    formats_test.cpp
    manual_test.cpp
    patching_test.cpp
    sharing_test.cpp
    what_if_test.cpp
  LIBRARIES waka::run waka_test_archives waka_test_recordings)
add_dependencies(test_hacking waka)
