cmake_minimum_required(VERSION 3.24)
project(machine_checksums LANGUAGES CXX)

find_package(waka 0.1 REQUIRED)

add_executable(machine_checksums main.cpp)
target_link_libraries(machine_checksums PRIVATE waka::board)
