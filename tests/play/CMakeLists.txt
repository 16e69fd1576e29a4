waka_test(play
  SOURCES
    ../romset/made_up_sets.cpp
    frontend_test.cpp
    input_router_test.cpp
    layout_test.cpp
    pacing_test.cpp
    set_folder_test.cpp
    set_storage_test.cpp
    settings_test.cpp
    tube_test.cpp
  LIBRARIES waka::play waka_test_recordings)
