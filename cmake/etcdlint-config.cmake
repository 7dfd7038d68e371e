# find_package(etcdlint) defines etcdlint::etcdlint. It is a static library, so its dependencies must be found too.

include(CMakeFindDependencyMacro)
foreach(dependency absl fmt LibArchive OpenSSL PkgConfig Threads tinyxml2 yaml-cpp)
  find_dependency(${dependency})
endforeach()
pkg_check_modules(libyaml REQUIRED QUIET IMPORTED_TARGET yaml-0.1)
pkg_check_modules(re2 REQUIRED QUIET IMPORTED_TARGET re2)

include(${CMAKE_CURRENT_LIST_DIR}/etcdlint-targets.cmake)
