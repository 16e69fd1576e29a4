waka_test(romset
  SOURCES
    bad_input_test.cpp
    catalogue_test.cpp
    command_test.cpp
    hacks_test.cpp
    intel_hex_test.cpp
    made_up_sets.cpp
    packaging_test.cpp
  LIBRARIES waka::romset waka_test_archives nlohmann_json::nlohmann_json)
add_dependencies(test_romset waka)
