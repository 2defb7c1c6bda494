stringent_library(stringent_module Knowledge.cpp Module.cpp)
target_link_libraries(stringent_module PUBLIC stringent_checks)
target_precompile_headers(stringent_module REUSE_FROM stringent_checks)

# It links no LLVM library: clang-tidy supplies them when it loads the plugin.
add_library(stringent_plugin MODULE Plugin.cpp)
target_link_libraries(stringent_plugin PRIVATE stringent_module yaml-cpp)
target_link_options(stringent_plugin PRIVATE -Wl,--exclude-libs,ALL)
set_target_properties(stringent_plugin PROPERTIES OUTPUT_NAME stringent INSTALL_RPATH $ORIGIN/stringent)
install(TARGETS stringent_plugin LIBRARY DESTINATION lib)
# The archive of yaml-cpp cannot go into a shared library, so its shared one comes along.
install(FILES $<TARGET_FILE:yaml-cpp> DESTINATION lib/stringent RENAME $<TARGET_SONAME_FILE_NAME:yaml-cpp>)
