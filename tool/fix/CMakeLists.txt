file(GLOB sources CONFIGURE_DEPENDS *.cpp)
stringent_library(stringent_fix ${sources})
target_link_libraries(stringent_fix PUBLIC stringent_engine stringent_report)
target_precompile_headers(stringent_fix REUSE_FROM stringent_checks)
