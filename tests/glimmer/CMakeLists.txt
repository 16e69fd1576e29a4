waka_test(glimmer
  SOURCES
    bot.cpp
    builder_test.cpp
    cabinet.cpp
    choices.cpp
    mame_test.cpp
    modes_test.cpp
    operator_test.cpp
    play_test.cpp
    scent_test.cpp
    sound_test.cpp
    steering_test.cpp
    timing_test.cpp
  LIBRARIES waka::game waka::romset)
