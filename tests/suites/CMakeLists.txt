waka_test(suites
  SOURCES
    commands_test.cpp
    cpm_test.cpp
    download_test.cpp
    fuse_test.cpp
    published_test.cpp
    single_step_test.cpp
  LIBRARIES waka::suites waka_test_archives)
add_dependencies(test_suites waka)
