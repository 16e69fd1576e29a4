# For a self-contained package. packaging/libraries.sh has left static libraries and headers in
# WAKA_STATIC_LIBRARIES, and the source of the C++ libraries in WAKA_SOURCES.
set(prefix ${WAKA_STATIC_LIBRARIES})

# prebuilt(TARGET LIBRARY...)
function(prebuilt target)
  list(TRANSFORM ARGN REPLACE "(.+)" "${prefix}/lib/lib\\1.a" OUTPUT_VARIABLE files)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${prefix}/include)
  target_link_libraries(${target} INTERFACE ${files})
endfunction()

prebuilt(ZLIB::ZLIB z)
prebuilt(PNG::PNG png z)
prebuilt(PkgConfig::speexdsp speexdsp)
prebuilt(LibArchive::LibArchive archive bz2 lz4 lzma zstd z)
target_compile_definitions(LibArchive::LibArchive INTERFACE LIBARCHIVE_STATIC)
foreach(package Catch2 CLI11 nlohmann_json tomlplusplus)
  prebuilt(${package}::${package})
endforeach()
set(STB_INCLUDE_DIR ${prefix}/include/stb CACHE PATH "")

list(APPEND CMAKE_MODULE_PATH /usr/lib/cmake/Catch2)

# These answer the calls to find_package.
foreach(package catch2 cli11 libarchive nlohmann_json png tomlplusplus zlib)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()

# These are compiled with waka, as if they had been fetched.
set(CMAKE_DISABLE_FIND_PACKAGE_fmt ON)
set(CMAKE_DISABLE_FIND_PACKAGE_simdjson ON)
set(FETCHCONTENT_SOURCE_DIR_FMT ${WAKA_SOURCES}/fmtlib CACHE PATH "")
set(FETCHCONTENT_SOURCE_DIR_IMGUI ${WAKA_SOURCES}/imgui CACHE PATH "")
set(FETCHCONTENT_SOURCE_DIR_SIMDJSON ${WAKA_SOURCES}/simdjson CACHE PATH "")
