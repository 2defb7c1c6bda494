stringent_library(stringent_configuration support/Files.cpp core/Finding.cpp models/Configuration.cpp)
# Each program links yaml-cpp in its own way.
target_include_directories(stringent_configuration SYSTEM PRIVATE
  $<TARGET_PROPERTY:yaml-cpp,INTERFACE_INCLUDE_DIRECTORIES>)

add_executable(compile-models models/CompileModels.cpp)
target_link_libraries(compile-models PRIVATE stringent_configuration yaml-cpp LLVMSupport)
set_target_properties(compile-models PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(Files|Finding|Configuration|CompileModels)\\.cpp$")
stringent_library(stringent_checks ${sources})
target_link_libraries(stringent_checks PUBLIC stringent_configuration)
target_precompile_headers(stringent_checks PRIVATE support/Precompiled.h)

set_source_files_properties(support/Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "STRINGENT_RESOURCE_DIR=\"${STRINGENT_RESOURCE_DIR}\"")

file(GLOB models CONFIGURE_DEPENDS models/*.yaml)
set(builtin_models ${CMAKE_CURRENT_BINARY_DIR}/embedded/BuiltinModels.inc)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_custom_command(
  OUTPUT ${builtin_models}
  COMMAND compile-models ${builtin_models} ${models}
  DEPENDS compile-models ${models}
  COMMENT "Compiling the models"
  VERBATIM)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
stringent_embed(stringent_checks CheckPages ${pages})

file(GLOB_RECURSE summary_makers CONFIGURE_DEPENDS
     *.cpp *.h *.def *.yaml ${PROJECT_SOURCE_DIR}/tool/engine/*.cpp ${PROJECT_SOURCE_DIR}/tool/engine/*.h)
set(build_id ${CMAKE_CURRENT_BINARY_DIR}/embedded/BuildId.inc)
add_custom_command(
  OUTPUT ${build_id}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${summary_makers}" -DOUTPUT=${build_id} -DVERSION=${PROJECT_VERSION}
          -DLLVM=${LLVM_PACKAGE_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake
  DEPENDS ${summary_makers} ${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake
  COMMENT "Hashing the sources"
  VERBATIM)
target_sources(stringent_checks PRIVATE ${build_id} ${builtin_models})
