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
if(MINGW) # The core runs on the front end's stack, which is MinGW's usual 2 MB.
  target_link_options(test_libretro PRIVATE LINKER:--stack,0x200000)
endif()
if(WAKA_SANITIZE)
  target_compile_definitions(test_libretro PRIVATE WAKA_SANITIZED)
endif()
