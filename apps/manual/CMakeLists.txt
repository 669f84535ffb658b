# The man page and the completions are written by a program, from the same data as --help.
add_executable(mastermind_manual)
mastermind_target(mastermind_manual)
mastermind_sources(mastermind_manual completions.cpp main.cpp man_page.cpp)
target_compile_options(mastermind_manual PRIVATE -O0)
target_link_libraries(mastermind_manual PRIVATE mastermind_game)

set(share ${PROJECT_BINARY_DIR}/share)
add_custom_command(TARGET mastermind_manual POST_BUILD COMMAND mastermind_manual ${share} VERBATIM)

install(FILES ${share}/mastermind.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${share}/mastermind.bash RENAME mastermind
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${share}/mastermind.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ${share}/_mastermind DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
