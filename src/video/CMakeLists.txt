waka_library(video SOURCES graphics.cpp picture.cpp raster.cpp whole_lines.cpp)
