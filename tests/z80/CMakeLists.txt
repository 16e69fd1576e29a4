waka_test(z80
  SOURCES
    disassembler_test.cpp
    interrupt_test.cpp
    nmi_test.cpp
    rig.cpp
    threaded_test.cpp
    timing_test.cpp
  LIBRARIES waka::suites)

# libz80ex is under the GPL, so it goes into this test program and no other.
find_library(WAKA_Z80EX_LIBRARY z80ex)
find_path(WAKA_Z80EX_INCLUDE_DIR z80ex/z80ex.h)
if(WAKA_Z80EX_LIBRARY AND WAKA_Z80EX_INCLUDE_DIR)
  target_sources(test_z80 PRIVATE differential_test.cpp reference_z80.cpp)
  target_include_directories(test_z80 SYSTEM PRIVATE ${WAKA_Z80EX_INCLUDE_DIR})
  target_link_libraries(test_z80 PRIVATE ${WAKA_Z80EX_LIBRARY})
else()
  add_test(NAME "z80: libz80ex" COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: no libz80ex")
  set_tests_properties("z80: libz80ex" PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endif()
