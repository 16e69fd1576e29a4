# What every target of ours has in common.

if(WIN32)
  set(WAKA_SYSTEM windows)
else()
  set(WAKA_SYSTEM posix)
endif()

function(waka_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES
    COMPILE_WARNING_AS_ERROR ${WAKA_WERROR}
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wno-missing-field-initializers
    # GCC 12 reports overlaps inside std::string that cannot happen (its bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # Clang 19 blames us for what std::stable_sort calls in libstdc++ 12. GCC keeps this warning.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64") # So that sound rounds as it does on x86-64.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
  endif()
  if(MINGW) # A unity build has more sections than an ordinary object file holds.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(WAKA_SANITIZE OR (WAKA_QUICK_BUILD AND NOT target MATCHES "^waka_(z80|video|audio|board)$"))
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# waka_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...]) defines waka::NAME.
function(waka_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(waka_${name} STATIC ${arg_SOURCES})
  add_library(waka::${name} ALIAS waka_${name})
  set_target_properties(waka_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(waka_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  waka_configure_target(waka_${name})
endfunction()

# For a file that holds a Z80's run loop. Left to itself, GCC packs the Z80's registers into vector
# registers, and unpacks them for every instruction.
set(WAKA_Z80_LOOP_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
