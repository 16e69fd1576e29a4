# The extension module of the Python package. pyproject.toml configures this build.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)
if(NOT WAKA_PROGRAM)
  find_package(LibArchive REQUIRED)
  add_subdirectory(../src/host host)
endif()

nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS
  # The rest of this library would bring libpng and speexdsp.
  ../src/host/run/crew.cpp
  ../src/host/run/machine_options.cpp
  ../src/host/run/output_guard.cpp

  src/native/calls.cpp
  src/native/episodes.cpp
  src/native/machine.cpp
  src/native/module.cpp
  src/native/rom.cpp
  src/native/views.cpp)
waka_configure_target(_native)
target_compile_definitions(_native PRIVATE WAKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE
  waka::debug waka::episode waka::loader waka::overlay Threads::Threads)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# The stub is written from the module itself, so the two cannot differ.
nanobind_add_stub(native_stub MODULE _native OUTPUT _native.pyi
  PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)

install(TARGETS _native DESTINATION waka)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION waka)
