waka_test(lessons SOURCES lessons_test.cpp LIBRARIES waka::lessons)
