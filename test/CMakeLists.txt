find_package(GTest REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(stringent_tests ${sources})
target_link_libraries(stringent_tests PRIVATE stringent_fix stringent_clang GTest::gtest_main)
set_target_properties(stringent_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME unit COMMAND stringent_tests --gtest_brief=1)

# Debian's Python, because the test packages are installed for that one.
find_program(STRINGENT_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(STRINGENT_PYTHON python3)
add_test(NAME end-to-end
         COMMAND ${STRINGENT_PYTHON} -B -m pytest -q -n auto --dist loadgroup -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
set_tests_properties(end-to-end PROPERTIES TIMEOUT 2400 ENVIRONMENT
  "STRINGENT_BUILD=${PROJECT_BINARY_DIR};STRINGENT_LLVM=${LLVM_VERSION_MAJOR}")
