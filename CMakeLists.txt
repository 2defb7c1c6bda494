cmake_minimum_required(VERSION 3.25)
project(stringent VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Finds string and storage faults in C, C++ and Objective-C")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Toolchain.cmake)
include(cmake/Tune.cmake)
include(cmake/Embed.cmake)

add_subdirectory(checks)
foreach(part engine report fix cli plugin clangd)
  add_subdirectory(tool/${part})
endforeach()

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(test)
endif()

include(cmake/Package.cmake)
