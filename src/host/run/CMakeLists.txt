waka_library(run
  SOURCES
    crew.cpp
    debugger_files.cpp
    json.cpp
    kept_edits.cpp
    machine_options.cpp
    output_guard.cpp
    run_files.cpp
    run_options.cpp
    saved_files.cpp
  PUBLIC waka::debug waka::loader waka::media waka::overlay
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
