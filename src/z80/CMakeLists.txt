waka_library(z80 SOURCES disassembler.cpp)
