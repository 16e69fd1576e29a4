waka_test(suites
  SOURCES
    command_core_test.cpp
    commands_test.cpp
    core_trouble_test.cpp
    cpm_test.cpp
    download_test.cpp
    example_cores_test.cpp
    fuse_test.cpp
    interrupt_cases_test.cpp
    known_failures_test.cpp
    lockstep_test.cpp
    made_up_vectors.cpp
    planted_faults_test.cpp
    published_test.cpp
    single_step_test.cpp
  LIBRARIES waka::suites waka_test_archives nlohmann_json::nlohmann_json)

# The example adapters, and one with faults. libz80ex's is built by its test, as its comment says.
set(example ${PROJECT_SOURCE_DIR}/examples/core-waka)
add_library(core_library SHARED ${example}/library.cpp)
target_link_libraries(core_library PUBLIC waka::z80)
target_compile_definitions(core_library PRIVATE WAKA_Z80_NO_FORCED_INLINING) # For a short build.

add_executable(core_command ${example}/command.cpp)
target_link_libraries(core_command PRIVATE core_library nlohmann_json::nlohmann_json)

add_library(core_with_faults MODULE core_with_faults.cpp)
target_link_libraries(core_with_faults PRIVATE waka::z80 waka::host)

foreach(target core_library core_command core_with_faults)
  waka_configure_target(${target})
  string(TOUPPER ${target} macro)
  target_compile_definitions(test_suites PRIVATE WAKA_${macro}="$<TARGET_FILE:${target}>")
  add_dependencies(test_suites ${target})
endforeach()
target_compile_definitions(core_with_faults PRIVATE WAKA_CORE_LIBRARY="$<TARGET_FILE:core_library>")
add_dependencies(test_suites waka)
if(WAKA_Z80EX_LIBRARY AND WAKA_Z80EX_INCLUDE_DIR)
  target_compile_definitions(test_suites PRIVATE WAKA_HAS_Z80EX)
endif()
