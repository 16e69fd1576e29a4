add_executable(release_library library.cpp)
waka_configure_target(release_library)
target_link_libraries(release_library PRIVATE waka::board)

waka_test(release
  SOURCES
    commands_test.cpp
    files_test.cpp
  LIBRARIES waka::play nlohmann_json::nlohmann_json)
target_compile_definitions(test_release PRIVATE WAKA_LIBRARY_USER="$<TARGET_FILE:release_library>")
add_dependencies(test_release waka release_library)
