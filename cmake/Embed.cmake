# waka_embed(TARGET NAME FILE) compiles FILE into TARGET. A source of that target declares
#   namespace waka::embedded { extern const std::string_view NAME; }
# This file is also the script that writes the definition.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} hex HEX)
  file(SIZE ${INPUT} size)
  string(REGEX REPLACE "(................................)" "\\1\"\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
  file(WRITE ${OUTPUT} "#include <string_view>
namespace waka::embedded {
extern const std::string_view ${NAME};
constinit const std::string_view ${NAME}{\n\"${escaped}\", ${size}};
}
")
  return()
endif()

function(waka_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
endfunction()
