file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
stringent_library(stringent_checks ${sources})
target_link_libraries(stringent_checks PRIVATE yaml-cpp)
target_precompile_headers(stringent_checks PRIVATE Precompiled.h)

file(GLOB models CONFIGURE_DEPENDS models/*.yaml)
stringent_embed(stringent_checks BuiltinModels ${models})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
stringent_embed(stringent_checks CheckPages ${pages})

file(GLOB_RECURSE summary_makers CONFIGURE_DEPENDS
     *.cpp *.h *.yaml ${PROJECT_SOURCE_DIR}/tool/engine/*.cpp ${PROJECT_SOURCE_DIR}/tool/engine/*.h)
set(build_id ${CMAKE_CURRENT_BINARY_DIR}/embedded/BuildId.inc)
add_custom_command(
  OUTPUT ${build_id}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${summary_makers}" -DOUTPUT=${build_id} -DVERSION=${PROJECT_VERSION}
          -DLLVM=${LLVM_PACKAGE_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake
  DEPENDS ${summary_makers} ${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake
  COMMENT "Hashing the sources"
  VERBATIM)
target_sources(stringent_checks PRIVATE ${build_id})
