find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cc)
list(APPEND test_sources ${PROJECT_SOURCE_DIR}/src/cli/signals.cc)
add_executable(etcdlint_tests ${test_sources})
compile_by_folder(etcdlint_tests ${test_sources})
target_include_directories(etcdlint_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(etcdlint_tests PRIVATE
  ETCDLINT_PROGRAM="$<TARGET_FILE:etcdlint>" ETCDLINT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(etcdlint_tests PRIVATE etcdlint_library GTest::gtest_main rapidcheck PkgConfig::re2)
add_dependencies(etcdlint_tests etcdlint)
add_test(NAME etcdlint_tests COMMAND etcdlint_tests)
