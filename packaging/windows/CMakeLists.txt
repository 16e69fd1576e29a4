# The icon and the manifest of waka.exe.
enable_language(RC)
if(WAKA_WINDOWS_ICON) # packaging/windows/build makes it.
  configure_file(waka.rc.in waka.rc @ONLY)
  add_library(waka_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/waka.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/waka.rc PROPERTIES
    OBJECT_DEPENDS "${WAKA_WINDOWS_ICON};${CMAKE_CURRENT_SOURCE_DIR}/waka.manifest")
  target_link_libraries(waka PRIVATE waka_resources)
endif()
