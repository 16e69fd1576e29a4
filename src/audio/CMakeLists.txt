waka_library(audio SOURCES wsg.cpp)
