waka_test(desktop
  SOURCES
    app_test.cpp
    debugger_test.cpp
    devices_test.cpp
    menu_test.cpp
    no_display_test.cpp
    window_test.cpp
    x_session.cpp
  LIBRARIES waka::desktop)
add_dependencies(test_desktop waka)
