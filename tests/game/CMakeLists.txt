waka_test(game
  SOURCES
    capture_test.cpp
    commands_test.cpp
    explain_test.cpp
    high_score_keeper_test.cpp
    inheritance_test.cpp
    journal_test.cpp
    observer_test.cpp
    patched_aim_test.cpp
    profiles_test.cpp
    reading_test.cpp
    route_test.cpp
    score_format_test.cpp
    scoreboard_test.cpp
  LIBRARIES waka::run waka_test_recordings nlohmann_json::nlohmann_json)
add_dependencies(test_game waka)
