# Installs the program, and makes packages. cmake/Install.cmake installs the libraries.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS waka)

if(TARGET waka-window)
  install(TARGETS waka-window)
  install(FILES waka.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES waka.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(TARGET waka_libretro)
  install(TARGETS waka_libretro DESTINATION ${CMAKE_INSTALL_LIBDIR}/libretro)
  install(FILES ${PROJECT_BINARY_DIR}/waka_libretro.info
    DESTINATION ${CMAKE_INSTALL_DATADIR}/libretro/info)
endif()

install(FILES ../CONTRIBUTING.md ../LICENSE ../README.md TYPE DOC)
install(DIRECTORY ../docs ../examples ../profiles TYPE DOC)
install(FILES ../src/overlay/font/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
  RENAME roboto)

# These libraries are compiled into the program, so their notices go with it.
foreach(package libcli11-dev libimgui-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
    RENAME ${package} OPTIONAL)
endforeach()

if(WAKA_STATIC_LIBRARIES)
  install(DIRECTORY ${WAKA_STATIC_LIBRARIES}/licences TYPE DOC)
  # Debian's notices refer to these texts.
  foreach(text Apache-2.0 Artistic CC0-1.0 GFDL-1.2 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${text}
      DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences/common-licenses)
  endforeach()
endif()
if(WAKA_STATIC_LIBRARIES AND WAKA_DESKTOP) # A bare system has no fonts.
  set(fonts /usr/share/fonts/truetype/dejavu/DejaVuSans)
  install(FILES ${fonts}.ttf ${fonts}-Bold.ttf ${fonts}Mono.ttf
    DESTINATION ${CMAKE_INSTALL_DATADIR}/waka/fonts)
  install(FILES /usr/share/doc/fonts-dejavu-core/copyright
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME dejavu)
endif()

if(WIN32)
  add_subdirectory(windows)
endif()

if(NOT CMAKE_CROSSCOMPILING) # The manual is written by a program that must run here.
  add_subdirectory(manual)
endif()

set(CPACK_GENERATOR TGZ)
set(WAKA_PLATFORM ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CACHE STRING "Names the tarball")
set(CPACK_PACKAGE_FILE_NAME waka-${PROJECT_VERSION}-${WAKA_PLATFORM})
set(CPACK_PACKAGE_VENDOR "The waka authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

find_program(WAKA_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(WAKA_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_ENHANCES retroarch)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianLayout.cmake)
  set(CPACK_WAKA_LIBDIR ${CMAKE_INSTALL_LIBDIR})
  set(CPACK_WAKA_MULTIARCH ${CMAKE_LIBRARY_ARCHITECTURE})
endif()

include(CPack)
