add_library(waka_z80 INTERFACE)
add_library(waka::z80 ALIAS waka_z80)
