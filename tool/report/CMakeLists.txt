file(GLOB sources CONFIGURE_DEPENDS *.cpp)
stringent_library(stringent_report ${sources})
target_link_libraries(stringent_report PUBLIC stringent_checks)
target_precompile_headers(stringent_report REUSE_FROM stringent_checks)

file(GLOB assets CONFIGURE_DEPENDS page/*)
stringent_embed(stringent_report PageAssets ${assets})
