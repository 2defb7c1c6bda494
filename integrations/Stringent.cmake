# stringent_check(TARGET [FAIL])
#
# Runs the checks through clang-tidy whenever a source of TARGET is compiled. With FAIL, a finding
# fails the build. STRINGENT_PLUGIN and STRINGENT_CLANG_TIDY say where the two are.

function(stringent_check target)
  cmake_parse_arguments(PARSE_ARGV 1 arg FAIL "" "")
  set(command "${STRINGENT_CLANG_TIDY}" "--load=${STRINGENT_PLUGIN}" "--checks=-*,stringent-*")

  # clang-tidy only remarks on a plugin that it cannot load, and a build would pass without it.
  execute_process(COMMAND ${command} --list-checks OUTPUT_VARIABLE listed ERROR_VARIABLE problem
                  RESULT_VARIABLE status)
  if(NOT listed MATCHES "stringent-utf8-index-in-loop")
    message(FATAL_ERROR "stringent does not load: '${STRINGENT_PLUGIN}' in '${STRINGENT_CLANG_TIDY}' "
                        "gave ${status}\n${problem}")
  endif()

  list(APPEND command --header-filter=.* --extra-arg=-w)
  if(arg_FAIL)
    list(APPEND command "--warnings-as-errors=stringent-*")
  endif()
  foreach(language C CXX OBJC OBJCXX)
    set_target_properties(${target} PROPERTIES ${language}_CLANG_TIDY "${command}")
  endforeach()
endfunction()
