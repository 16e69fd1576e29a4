waka_test(pilot
  SOURCES
    command_test.cpp
    flight.cpp
    notes_test.cpp
    original_test.cpp
    perfect_test.cpp
    pilot_test.cpp
    reflex_test.cpp
    search_test.cpp
  LIBRARIES waka::session waka_test_recordings nlohmann_json::nlohmann_json)
add_dependencies(test_pilot waka)
