# Finds LLVM and defines stringent_base, the flags and headers that every target shares.

find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-22 /usr/lib/llvm-19)
find_package(yaml-cpp REQUIRED CONFIG)
message(STATUS "Building against LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")

option(STRINGENT_WERROR "Treat compiler warnings as errors" OFF)

option(STRINGENT_CHECKED "Keep assertions, LLVM's inline ones too, and trap undefined behaviour" OFF)

add_library(stringent_base INTERFACE)
if(STRINGENT_CHECKED)
  # A trap needs no sanitizer runtime, which the plugin's host lacks.
  target_compile_options(stringent_base INTERFACE
    -O1 -UNDEBUG -D_GLIBCXX_ASSERTIONS -fsanitize=undefined -fsanitize-trap=undefined)
endif()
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

set(STRINGENT_RESOURCE_DIR ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}
    CACHE PATH "Clang's built-in headers: what is installed, and what a build tree uses")
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(stringent_base INTERFACE -fno-rtti)
endif()

option(STRINGENT_STATIC "Link the C and C++ libraries into the programs; sanitizers rule that out" ON)

# Clang for the two programs. Linked statically it starts in a tenth of the time, which is most of a
# run that the cache answers. CMake's targets would also bring in shared libraries, such as Z3, so
# this takes the archives, and the linker picks what it needs.
file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang?*.a ${LLVM_LIBRARY_DIR}/libLLVM?*.a)
list(FILTER archives EXCLUDE REGEX "libclang(TidyMain|TidyPlugin|DaemonTweaks|dRemote.*)\\.a$")
find_library(zlib_archive libz.a REQUIRED)
find_library(zstd_archive libzstd.a REQUIRED)
find_library(yaml_archive libyaml-cpp.a REQUIRED)
find_package(Threads REQUIRED)
add_library(stringent_clang INTERFACE)
target_sources(stringent_clang INTERFACE ${PROJECT_SOURCE_DIR}/tool/NoSolver.cpp)
target_link_libraries(stringent_clang INTERFACE
  -Wl,--start-group ${archives} -Wl,--end-group
  ${yaml_archive} ${zlib_archive} ${zstd_archive} Threads::Threads)
target_link_options(stringent_clang INTERFACE -Wl,--gc-sections)
