# Lays Clang's code out for the work that we give it, with LLVM's BOLT. Distributions build Clang
# without a profile, and this takes a fifth off every parse.

option(STRINGENT_TUNE "Rearrange the programs with llvm-bolt, by a run on this project" OFF)
set(tune ${PROJECT_SOURCE_DIR}/cmake/tune)
set(profile ${PROJECT_BINARY_DIR}/tuning/profile.fdata)

# The profile is mostly of Clang, so it outlasts changes to our code and is taken only once.
function(stringent_train_with sources library)
  if(NOT STRINGENT_TUNE)
    return()
  endif()
  # BOLT cannot add counters to a static program.
  add_executable(stringent-trainee EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(stringent-trainee PRIVATE ${library} stringent_clang)
  target_link_options(stringent-trainee PRIVATE -no-pie -Wl,--emit-relocs)
  set_target_properties(stringent-trainee PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tuning EXPORT_COMPILE_COMMANDS OFF)
  add_custom_command(OUTPUT ${profile}
    COMMAND ${tune} train ${LLVM_TOOLS_BINARY_DIR} ${profile} ${PROJECT_BINARY_DIR}/tuning/stringent-trainee
    COMMENT "Taking a profile" VERBATIM)
  add_custom_target(stringent_profile DEPENDS ${profile})
  add_dependencies(stringent_profile stringent-trainee)
endfunction()

function(stringent_program name)
  target_link_libraries(${name} PRIVATE stringent_clang)
  # Relocating Clang's tables would take longer than a run that the cache answers.
  target_link_options(${name} PRIVATE $<IF:$<BOOL:${STRINGENT_STATIC}>,-static,-no-pie>)
  install(TARGETS ${name} RUNTIME DESTINATION bin)
  if(STRINGENT_TUNE)
    target_link_options(${name} PRIVATE -Wl,--emit-relocs)
    add_dependencies(${name} stringent_profile)
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND ${tune} apply ${LLVM_TOOLS_BINARY_DIR} ${profile} $<TARGET_FILE:${name}> VERBATIM)
  endif()
endfunction()
