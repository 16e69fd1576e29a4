waka_library(host
  SOURCES
    archive.cpp
    files.cpp
    folder_lock.cpp
    progress.cpp
    saved_files.cpp
    user_folders.cpp
  PUBLIC waka::history
  PRIVATE LibArchive::LibArchive)

add_subdirectory(media)
