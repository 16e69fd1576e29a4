waka_test(base SOURCES text_test.cpp LIBRARIES waka::base)
