# stringent_check(TARGET [FAIL])
#
# Runs the checks through clang-tidy whenever a source of TARGET is compiled. With FAIL, a finding
# fails the build. STRINGENT_PLUGIN and STRINGENT_CLANG_TIDY say where the two are. A clang-tidy that
# the target runs already goes on with its own checks, and .clang-tidy may turn some of ours off.

function(stringent_loads result program)
  # clang-tidy only remarks on a plugin that it cannot load, and a build would pass without it.
  execute_process(COMMAND "${program}" "--load=${STRINGENT_PLUGIN}" --checks=-*,stringent-* --list-checks
                  OUTPUT_VARIABLE listed ERROR_VARIABLE problem RESULT_VARIABLE status)
  set(${result} "" PARENT_SCOPE)
  if(listed MATCHES "stringent-utf8-index-in-loop")
    set(${result} TRUE PARENT_SCOPE)
  endif()
  set(stringent_problem "${status}\n${problem}" PARENT_SCOPE)
endfunction()

# Adds globs to an option of a command, since clang-tidy keeps only the last of each.
function(stringent_add_globs variable option globs)
  string(REGEX REPLACE "(;--?${option});" "\\1=" words "${${variable}}")
  if(words MATCHES ";--?${option}=")
    list(TRANSFORM words APPEND ",${globs}" REGEX "^--?${option}=")
  else()
    list(APPEND words "--${option}=${globs}")
  endif()
  set(${variable} "${words}" PARENT_SCOPE)
endfunction()

function(stringent_check target)
  cmake_parse_arguments(PARSE_ARGV 1 arg FAIL "" "")
  stringent_loads(loads "${STRINGENT_CLANG_TIDY}")
  if(NOT loads)
    message(FATAL_ERROR "stringent does not load: '${STRINGENT_PLUGIN}' in '${STRINGENT_CLANG_TIDY}' "
                        "gave ${stringent_problem}")
  endif()

  foreach(language C CXX OBJC OBJCXX)
    get_target_property(command ${target} ${language}_CLANG_TIDY)
    if(NOT command)
      set(command "${STRINGENT_CLANG_TIDY}" --checks=-* --header-filter=.* --extra-arg=-w)
    elseif(command MATCHES "stringent-unless-configured")
      continue()
    else()
      list(POP_FRONT command program)
      stringent_loads(loads "${program}")
      if(NOT loads)
        message(STATUS "${program} cannot load stringent, so ${STRINGENT_CLANG_TIDY} runs the checks of ${target}")
        set(program "${STRINGENT_CLANG_TIDY}")
      endif()
      list(PREPEND command "${program}")
    endif()
    list(INSERT command 1 "--load=${STRINGENT_PLUGIN}")
    # The last glob tells the plugin that the one before it does not overrule .clang-tidy.
    stringent_add_globs(command checks "stringent-*,-stringent-unless-configured")
    if(arg_FAIL)
      stringent_add_globs(command warnings-as-errors "stringent-*")
    endif()
    set_target_properties(${target} PROPERTIES ${language}_CLANG_TIDY "${command}")
  endforeach()
endfunction()
