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
    CACHE PATH "Where Clang's built-in headers are found at run time")
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(stringent_base INTERFACE -fno-rtti)
endif()

# Sets RESULT to the files of those Clang libraries that this LLVM has. Their targets would also
# bring in every library that they depend on, shared ones too.
function(clang_archives result)
  set(files "")
  foreach(name IN LISTS ARGN)
    if(TARGET ${name})
      list(APPEND files $<TARGET_FILE:${name}>)
    endif()
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Clang for the command line. Linked statically it starts in a tenth of the time, which is most of
# a run that the cache answers.
clang_archives(archives
  clangTidy clangTooling clangToolingCore clangToolingInclusions clangFormat clangRewrite clangIndex
  clangUnifiedSymbolResolution clangFrontend clangDriver clangOptions clangParse clangSerialization
  clangSema clangAPINotes clangAnalysis clangAnalysisLifetimeSafety clangEdit clangASTMatchers clangAST
  clangLex clangBasic clangSupport)
llvm_map_components_to_libnames(llvm_archives
  support option frontendopenmp frontenddriver frontendhlsl windowsdriver profiledata targetparser)
if(TARGET LLVMPlugins)
  list(APPEND llvm_archives LLVMPlugins)
endif()
add_library(stringent_clang INTERFACE)
target_link_libraries(stringent_clang INTERFACE
  -Wl,--start-group ${archives} -Wl,--end-group ${llvm_archives})
target_link_options(stringent_clang INTERFACE -Wl,--gc-sections)
