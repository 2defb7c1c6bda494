# What is installed beside the programs, the archive and the Debian package.

configure_file(packaging/StringentConfig.cmake.in StringentConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/StringentConfig.cmake integrations/Stringent.cmake
        DESTINATION lib/cmake/Stringent)
install(FILES packaging/stringent.1 DESTINATION share/man/man1)
install(FILES packaging/stringent.bash DESTINATION share/bash-completion/completions RENAME stringent)
install(FILES packaging/stringent.zsh DESTINATION share/zsh/site-functions RENAME _stringent)
install(DIRECTORY docs/ DESTINATION share/doc/stringent)

file(REAL_PATH ${STRINGENT_RESOURCE_DIR}/include builtin_headers)
install(DIRECTORY ${builtin_headers}/ DESTINATION lib/stringent/include)

# The notices of what the programs hold, as Debian gives them, with the licences that they refer to.
foreach(package llvm-${LLVM_VERSION_MAJOR}-dev libyaml-cpp-dev zlib1g-dev libzstd-dev libc6-dev libstdc++6)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  string(REGEX REPLACE "(-[0-9]+)?-dev$" "" name ${package})
  install(FILES ${notice} DESTINATION share/doc/stringent/notices RENAME ${name} OPTIONAL)
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION share/doc/stringent/notices OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME stringent-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The stringent project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The second is the plugin's host.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, clang-tidy-${LLVM_VERSION_MAJOR}")
include(CPack)
