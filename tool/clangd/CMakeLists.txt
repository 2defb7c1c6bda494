if(NOT TARGET clangdMain)
  message(WARNING "This LLVM has no clangd libraries, so stringent-clangd is not built")
  return()
endif()

add_executable(stringent-clangd Learner.cpp Relay.cpp Server.cpp)
add_dependencies(stringent-clangd stringent)

set(IS_FAST _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
set(OPTIONS _ZN5clang6clangd21getTidyOptionsForFileEN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
set(TO_JSON _ZN5clang6clangd6toJSONERKNS0_24PublishDiagnosticsParamsE)
foreach(name IS_FAST OPTIONS TO_JSON)
  target_link_options(stringent-clangd PRIVATE -Wl,--wrap=${${name}})
  target_compile_definitions(stringent-clangd PRIVATE "${name}=\"${${name}}\"")
endforeach()

target_link_libraries(stringent-clangd PRIVATE
  stringent_module
  -Wl,--whole-archive $<TARGET_FILE:clangDaemonTweaks> -Wl,--no-whole-archive)
stringent_program(stringent-clangd)
