waka_test(host SOURCES text_test.cpp LIBRARIES waka::host)
