# etcdlint_static is the same program, linked without any shared library. Debian has no static library of fmt, mimalloc
# or tinyxml2, so ci/package unpacks their sources in ETCDLINT_STATIC_SOURCES.

if(NOT TARGET static_libraries)
  message(FATAL_ERROR "The static program needs ETCDLINT_TUNED, and the static libraries that cmake/tuned.cmake lists")
endif()

set(mimalloc_source ${ETCDLINT_STATIC_SOURCES}/mimalloc/src/static.c)
add_library(from_sources OBJECT EXCLUDE_FROM_ALL ${mimalloc_source} ${ETCDLINT_STATIC_SOURCES}/fmtlib/src/format.cc
            ${ETCDLINT_STATIC_SOURCES}/tinyxml2/tinyxml2.cpp)
# mimalloc is compiled as C++ so that its `new` throws on failure instead of aborting.
set_source_files_properties(${mimalloc_source} PROPERTIES LANGUAGE CXX COMPILE_DEFINITIONS MI_MALLOC_OVERRIDE)
set_target_properties(from_sources PROPERTIES UNITY_BUILD OFF)
target_include_directories(from_sources PRIVATE ${ETCDLINT_STATIC_SOURCES}/mimalloc/include)
target_compile_options(from_sources PRIVATE -w)

pkg_check_modules(by_name REQUIRED QUIET absl_time yaml-cpp)
add_executable(etcdlint_static EXCLUDE_FROM_ALL $<TARGET_OBJECTS:from_sources> $<TARGET_OBJECTS:cli>)
add_dependencies(etcdlint_static etcdlint_library)
target_link_options(etcdlint_static PRIVATE -static-pie -s)
target_link_libraries(etcdlint_static PRIVATE $<TARGET_FILE:etcdlint_library> static_libraries
                      -Wl,--start-group ${by_name_LDFLAGS} -Wl,--end-group)
set_target_properties(etcdlint_static PROPERTIES LINK_DEPENDS $<TARGET_FILE:etcdlint_library>)
