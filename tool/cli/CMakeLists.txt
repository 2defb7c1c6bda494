file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/Main\\.cpp$")
stringent_library(stringent_cli ${sources})
target_link_libraries(stringent_cli PUBLIC stringent_fix)
target_precompile_headers(stringent_cli REUSE_FROM stringent_checks)

add_executable(stringent Main.cpp)
target_link_libraries(stringent PRIVATE stringent_cli stringent_clang)
install(TARGETS stringent RUNTIME DESTINATION bin)
