# The man page and the completions come from the program's own definitions of its commands.
add_executable(waka-manual
  completions.cpp
  main.cpp
  man_page.cpp
  ${PROJECT_SOURCE_DIR}/src/cli/window/not_built.cpp)
waka_configure_target(waka-manual)
target_link_libraries(waka-manual PRIVATE waka_cli waka::run)

# Makes FILE from FILE.in, and installs it as PATH.
function(waka_manual_file file path)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/${file}.in)
  add_custom_command(OUTPUT ${file}
    COMMAND waka-manual ${template} ${file}
    DEPENDS waka-manual ${template}
    VERBATIM)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder} RENAME ${name})
endfunction()

waka_manual_file(waka.1 ${CMAKE_INSTALL_MANDIR}/man1/waka.1)
waka_manual_file(waka.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions/waka)
waka_manual_file(waka.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/waka.fish)
waka_manual_file(waka.zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions/_waka)
add_custom_target(manual ALL DEPENDS waka.1 waka.bash waka.fish waka.zsh)
