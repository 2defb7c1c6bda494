file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
stringent_library(stringent_engine ${sources})
target_link_libraries(stringent_engine PUBLIC stringent_checks)
target_precompile_headers(stringent_engine REUSE_FROM stringent_checks)
