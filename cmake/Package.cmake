# What is installed beside the programs, and the Debian package.

configure_file(packaging/StringentConfig.cmake.in StringentConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/StringentConfig.cmake integrations/Stringent.cmake
        DESTINATION lib/cmake/Stringent)
install(FILES packaging/stringent.1 DESTINATION share/man/man1)
install(FILES packaging/stringent.bash DESTINATION share/bash-completion/completions RENAME stringent)
install(FILES packaging/stringent.zsh DESTINATION share/zsh/site-functions RENAME _stringent)
install(DIRECTORY docs/ DESTINATION share/doc/stringent)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The stringent project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The plugin's host, and Clang's built-in headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "clang-tidy-${LLVM_VERSION_MAJOR}, libclang-common-${LLVM_VERSION_MAJOR}-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
include(CPack)
