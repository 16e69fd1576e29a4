cmake_minimum_required(VERSION 3.24)
project(z80_bus LANGUAGES CXX)

find_package(waka 0.1 REQUIRED)

add_executable(z80_bus main.cpp)
target_link_libraries(z80_bus PRIVATE waka::z80)
