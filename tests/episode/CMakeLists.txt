waka_test(episode SOURCES episode_test.cpp LIBRARIES waka::episode)
