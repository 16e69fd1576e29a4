waka_library(dap
  SOURCES
    adapter.cpp
    arguments.cpp
    breakpoints.cpp
    code.cpp
    headless_stage.cpp
    launch.cpp
    memory.cpp
    requests.cpp
    server.cpp
    variables.cpp
    wire.cpp
  PUBLIC waka::run nlohmann_json::nlohmann_json
  PRIVATE Threads::Threads)
