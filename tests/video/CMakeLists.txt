waka_test(video
  SOURCES
    beam_test.cpp
    graphics_test.cpp
    raster_test.cpp
  LIBRARIES waka::video)
