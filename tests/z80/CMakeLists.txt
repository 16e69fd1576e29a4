waka_test(z80
  SOURCES disassembler_test.cpp interrupt_test.cpp nmi_test.cpp rig.cpp timing_test.cpp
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

# Never built here: it only shows the example to clang-tidy.
add_library(example_z80_bus OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/z80-bus/main.cpp)
waka_configure_target(example_z80_bus)
target_link_libraries(example_z80_bus PRIVATE waka::z80)

# Builds consumer/ and runs the example in it.
function(waka_consumer_test name folder target option)
  add_test(NAME ${name} COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/${folder}
    --build-generator ${CMAKE_GENERATOR} --build-target ${target} --build-noclean
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} ${option}
    --test-command z80_bus)
  set_tests_properties(${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "ld hl,.0009.*T-state 29: printed Z.*Halted after 85 T-states")
endfunction()

if(WAKA_INSTALL AND NOT WAKA_SANITIZE) # Sanitized libraries do not link into a plain program.
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME "z80: the libraries install"
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --config $<CONFIG>)
  waka_consumer_test("z80: the example builds with find_package" installed all
    -DCMAKE_PREFIX_PATH=${prefix})
  waka_consumer_test("z80: the example builds with FetchContent" fetched z80_bus
    -DWAKA_SOURCE=${PROJECT_SOURCE_DIR})
  set_tests_properties("z80: the libraries install" PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties("z80: the example builds with find_package"
    PROPERTIES FIXTURES_REQUIRED installed)
endif()
