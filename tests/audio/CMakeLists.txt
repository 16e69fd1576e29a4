waka_test(audio SOURCES wsg_test.cpp LIBRARIES waka::audio)
