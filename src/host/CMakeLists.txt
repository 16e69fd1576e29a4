waka_library(host
  SOURCES
    archive.cpp
    files.cpp
    folder_lock.cpp
    process.cpp
    progress.cpp
    shared_library.cpp
    user_folders.cpp
  PUBLIC waka::base
  PRIVATE LibArchive::LibArchive ${CMAKE_DL_LIBS})

add_subdirectory(loader)
if(WAKA_PROGRAM) # The Python package needs only the loader.
  add_subdirectory(media)
  add_subdirectory(run)
endif()
