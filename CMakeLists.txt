cmake_minimum_required(VERSION 3.25)
project(etcdlint VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ETCDLINT_TESTS "Build the tests" OFF)
set(ETCDLINT_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")
option(ETCDLINT_WERROR "Treat warnings as errors" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# GCC 12 reports -Wrestrict inside its own std::string concatenation.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-overlength-strings $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(ETCDLINT_WERROR)
  add_compile_options(-Werror)
endif()
if(ETCDLINT_SANITIZERS)
  add_compile_options(-fsanitize=${ETCDLINT_SANITIZERS} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ETCDLINT_SANITIZERS})
endif()

find_package(PkgConfig REQUIRED)
find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)

include(cmake/by_folder.cmake)
include(cmake/embed.cmake)
embed_folder(rules builtInRuleFiles rule_files)
embed_folder(data builtInDataFiles data_files)
embed_folder(fixtures builtInFixtureFiles fixture_files)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cc)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")
add_library(etcdlint_library STATIC ${library_sources} ${rule_files} ${data_files} ${fixture_files})
compile_by_folder(etcdlint_library ${library_sources})
set_target_properties(etcdlint_library PROPERTIES OUTPUT_NAME etcdlint)
target_include_directories(etcdlint_library PUBLIC include PRIVATE src)
target_compile_definitions(etcdlint_library PUBLIC ETCDLINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(etcdlint_library
  PUBLIC fmt::fmt
  PRIVATE absl::time LibArchive::LibArchive nlohmann_json::nlohmann_json OpenSSL::Crypto
          PkgConfig::libyaml PkgConfig::re2 Threads::Threads tinyxml2::tinyxml2 yaml-cpp)

# The program sees only the public headers.
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cc)
add_executable(etcdlint ${cli_sources})
compile_by_folder(etcdlint ${cli_sources})
target_link_libraries(etcdlint PRIVATE etcdlint_library CLI11::CLI11 Threads::Threads)

add_subdirectory(tools)
if(ETCDLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
