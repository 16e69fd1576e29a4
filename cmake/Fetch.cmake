# waka_fetch(NAME TARGET target INCLUDE folder... [SOURCES file...] FROM download-option...)
# downloads a library and defines its usual target. Only the files named here are compiled: the
# library's own build, with its options, tests and install rules, is left out.
include(FetchContent)

function(waka_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET" "INCLUDE;SOURCES;FROM")
  if(NOT WAKA_FETCH)
    message(FATAL_ERROR "${name} was not found. Install it, or configure with -DWAKA_FETCH=ON")
  endif()
  if(NOT WAKA_STATIC_LIBRARIES)
    message(NOTICE "${name} was not found, so its pinned release is used")
  endif()
  FetchContent_Declare(${name} ${arg_FROM} SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR folder)
  list(TRANSFORM arg_INCLUDE PREPEND ${folder}/)
  list(TRANSFORM arg_SOURCES PREPEND ${folder}/)

  if(arg_SOURCES)
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDE})
    target_compile_features(${name} PRIVATE cxx_std_20)
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-w>)
    set_target_properties(${name} PROPERTIES
      EXPORT_COMPILE_COMMANDS OFF POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${arg_INCLUDE})
  endif()
  add_library(${arg_TARGET} ALIAS ${name})

  if(WAKA_INSTALL AND NOT WAKA_STATIC_LIBRARIES) # Those come with their notices.
    file(GLOB notices LIST_DIRECTORIES false ${folder}/LICENSE*)
    install(FILES ${notices} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences/${name})
  endif()
endfunction()
