# The engine's libraries, for WebAssembly. Those that are only headers are the system's own.

# compiled_library(NAME FOLDER FILE...) compiles these files of a folder under WAKA_SOURCES.
function(compiled_library name folder)
  list(TRANSFORM ARGN PREPEND ${WAKA_SOURCES}/${folder}/ OUTPUT_VARIABLE sources)
  list(TRANSFORM sources APPEND .c)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${WAKA_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# A folder with links to just these, as the rest of /usr/include is for the host.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h toml++/toml.h stb/stb_truetype.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_PARENT ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}_PARENT}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
set(STB_INCLUDE_DIR ${headers}/stb CACHE PATH "")

add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${headers})
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',')

add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${headers})

compiled_library(zlib zlib
  adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
add_library(ZLIB::ZLIB ALIAS zlib)

# The engine's find_package calls are answered with the targets above.
foreach(package fmt tomlplusplus zlib)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()
