waka_library(host
  SOURCES
    archive.cpp
    files.cpp
    folder_lock.cpp
    process.cpp
    progress.cpp
    saved_files.cpp
    user_folders.cpp
  PUBLIC waka::history
  PRIVATE LibArchive::LibArchive ${CMAKE_DL_LIBS})

add_subdirectory(media)
