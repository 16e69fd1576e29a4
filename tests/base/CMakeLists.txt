waka_test(base SOURCES sound_stage_test.cpp text_test.cpp LIBRARIES waka::base)
