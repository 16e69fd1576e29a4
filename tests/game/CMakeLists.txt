waka_test(game
  SOURCES
    commands_test.cpp
    explain_test.cpp
    high_score_keeper_test.cpp
    journal_test.cpp
    observer_test.cpp
    profiles_test.cpp
    reading_test.cpp
    route_test.cpp
    scoreboard_test.cpp
  LIBRARIES waka::run waka_test_recordings nlohmann_json::nlohmann_json)
add_dependencies(test_game waka)
