cmake_minimum_required(VERSION 3.24)
project(core_waka LANGUAGES CXX)

find_package(waka 0.1 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(core_library SHARED library.cpp)
target_link_libraries(core_library PUBLIC waka::z80)

add_executable(core_command command.cpp)
target_link_libraries(core_command PRIVATE core_library nlohmann_json::nlohmann_json)
