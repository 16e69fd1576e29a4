waka_test(play
  SOURCES
    cabinet_test.cpp
    control_panel_test.cpp
    frontend_test.cpp
    high_score_keeper_test.cpp
    input_router_test.cpp
    layout_test.cpp
    pacing_test.cpp
    settings_test.cpp
  LIBRARIES waka::play waka_test_recordings)
