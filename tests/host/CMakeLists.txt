waka_test(host
  SOURCES files_test.cpp image_test.cpp sound_test.cpp
  LIBRARIES waka::host)
