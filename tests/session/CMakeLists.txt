waka_test(session
  SOURCES
    assistance_test.cpp
    control_panel_test.cpp
    session_test.cpp
    sharing_test.cpp
    switch_table_test.cpp
  LIBRARIES waka::session)
