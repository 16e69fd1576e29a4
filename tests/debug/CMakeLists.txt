waka_test(debug
  SOURCES
    answering_test.cpp
    breakpoints_test.cpp
    code_test.cpp
    expression_test.cpp
    stack_tricks_test.cpp
    stepping_test.cpp
    variables_test.cpp
    views_test.cpp
    console_test.cpp
  LIBRARIES waka::run)
