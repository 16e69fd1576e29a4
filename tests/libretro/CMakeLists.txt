if(NOT TARGET waka_libretro)
  return()
endif()

waka_test(libretro
  SOURCES
    core_test.cpp
    fake_frontend.cpp
    retroarch_test.cpp
  LIBRARIES waka::game waka::romset waka_test_archives ${CMAKE_DL_LIBS})
target_include_directories(test_libretro SYSTEM PRIVATE ${WAKA_LIBRETRO_INCLUDE_DIR})
target_compile_definitions(test_libretro PRIVATE WAKA_CORE="$<TARGET_FILE:waka_libretro>")
add_dependencies(test_libretro waka_libretro)
if(WAKA_SANITIZE)
  target_compile_definitions(test_libretro PRIVATE WAKA_SANITIZED)
endif()
