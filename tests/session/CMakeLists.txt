waka_test(session SOURCES control_panel_test.cpp session_test.cpp LIBRARIES waka::session)
