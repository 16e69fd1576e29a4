waka_test(debug
  SOURCES
    breakpoints_test.cpp
    expression_test.cpp
    stepping_test.cpp
    views_test.cpp
    console_test.cpp
  LIBRARIES waka::run)
