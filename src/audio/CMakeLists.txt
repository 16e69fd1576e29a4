waka_library(audio SOURCES turns.cpp wsg.cpp)
