# Finds LLVM and defines stringent_base, the flags and headers that every target shares.

find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-22 /usr/lib/llvm-19)
find_package(yaml-cpp REQUIRED CONFIG)
message(STATUS "Building against LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")

option(STRINGENT_WERROR "Treat compiler warnings as errors" OFF)

add_library(stringent_base INTERFACE)
target_include_directories(stringent_base INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(stringent_base SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(stringent_base INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${STRINGENT_WERROR}>:-Werror>)

# A static library of the project. It links no LLVM library: the plugin must take LLVM from its
# host, so each program chooses.
function(stringent_library name)
  add_library(${name} STATIC ${ARGN})
  target_link_libraries(${name} PUBLIC stringent_base)
endfunction()
