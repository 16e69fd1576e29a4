waka_library(host
  SOURCES
    archive.cpp
    files.cpp
    progress.cpp
    user_folders.cpp
    ${WAKA_SYSTEM}/file_calls.cpp
    ${WAKA_SYSTEM}/folder_lock.cpp
    ${WAKA_SYSTEM}/process.cpp
    ${WAKA_SYSTEM}/shared_library.cpp
    ${WAKA_SYSTEM}/system.cpp
  PUBLIC waka::base
  PRIVATE LibArchive::LibArchive Threads::Threads ${CMAKE_DL_LIBS})
if(WIN32)
  target_sources(waka_host PRIVATE windows/win32.cpp)
  target_compile_definitions(waka_host PUBLIC WIN32_LEAN_AND_MEAN)
endif()

add_subdirectory(loader)
if(WAKA_PROGRAM) # The Python package needs only the loader.
  add_subdirectory(media)
  add_subdirectory(run)
endif()
