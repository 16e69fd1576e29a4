# The script `run` in this folder tests the packages. These targets are never built: they only show
# the examples to clang-tidy.
foreach(example machine-checksums z80-bus)
  add_library(${example} OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/${example}/main.cpp)
  waka_configure_target(${example})
  target_link_libraries(${example} PRIVATE waka::board)
endforeach()

add_test(NAME "packaging: ./run and ./check get their packages"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_missing)
