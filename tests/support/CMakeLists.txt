add_library(waka_test_support STATIC
  environment.cpp
  mame.cpp
  png.cpp
  process.cpp
  ${WAKA_SYSTEM}_process.cpp
  programs.cpp
  temporary_folder.cpp)
waka_configure_target(waka_test_support)
target_include_directories(waka_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(waka_test_support PUBLIC waka::loader waka::media PRIVATE PNG::PNG)
set_source_files_properties(environment.cpp PROPERTIES COMPILE_DEFINITIONS
  "WAKA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";WAKA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

add_library(waka_test_main INTERFACE)
target_link_libraries(waka_test_main INTERFACE Catch2::Catch2)
if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
  target_link_libraries(waka_test_main INTERFACE Catch2::Catch2WithMain)
else()
  add_library(waka_catch2_main STATIC catch2_main.cpp)
  target_link_libraries(waka_catch2_main PUBLIC Catch2::Catch2)
  target_compile_features(waka_catch2_main PUBLIC cxx_std_20)
  target_compile_options(waka_catch2_main PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  target_link_libraries(waka_test_main INTERFACE waka_catch2_main)
endif()

add_library(waka_test_recordings STATIC recordings.cpp)
waka_configure_target(waka_test_recordings)
target_link_libraries(waka_test_recordings
  PUBLIC waka_test_support
  PRIVATE LibArchive::LibArchive nlohmann_json::nlohmann_json ZLIB::ZLIB)

add_library(waka_test_archives STATIC archives.cpp)
waka_configure_target(waka_test_archives)
target_link_libraries(waka_test_archives PRIVATE waka_test_support LibArchive::LibArchive)
