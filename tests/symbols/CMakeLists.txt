waka_test(symbols SOURCES symbols_test.cpp LIBRARIES waka::symbols)
