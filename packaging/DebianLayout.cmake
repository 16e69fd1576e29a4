# CPack runs this over the staged files. It moves some of them to where Debian looks for them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

if(EXISTS ${usr}/${CPACK_WAKA_LIBDIR}/libretro)
  file(MAKE_DIRECTORY ${usr}/lib/${CPACK_WAKA_MULTIARCH})
  file(RENAME ${usr}/${CPACK_WAKA_LIBDIR}/libretro ${usr}/lib/${CPACK_WAKA_MULTIARCH}/libretro)
endif()
file(RENAME ${usr}/share/zsh/site-functions ${usr}/share/zsh/vendor-completions)
file(COPY_FILE ${usr}/share/doc/waka/LICENSE ${usr}/share/doc/waka/copyright)
execute_process(COMMAND gzip -9 --no-name ${usr}/share/man/man1/waka.1 COMMAND_ERROR_IS_FATAL ANY)
