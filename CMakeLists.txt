cmake_minimum_required(VERSION 3.25)
project(etcdlint VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ETCDLINT_TESTS "Build the tests" OFF)
set(ETCDLINT_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")
option(ETCDLINT_TUNED "Link for a quick start and a quick heap; see cmake/tuned.cmake" OFF)
set(ETCDLINT_STATIC_SOURCES "" CACHE PATH "Sources for the static program; see cmake/static.cmake")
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

set(usual_heavy_libraries LibArchive::LibArchive OpenSSL::Crypto PkgConfig::libyaml PkgConfig::re2)
set(heavy_libraries ${usual_heavy_libraries})
if(ETCDLINT_TUNED)
  include(cmake/tuned.cmake)
endif()

include(cmake/by_folder.cmake)
include(cmake/embed.cmake)
embed_folder(rules builtInRuleFiles rule_files)
embed_folder(data builtInDataFiles data_files)
embed_folder(fixtures builtInFixtureFiles fixture_files)

# The lowest layers are compiled first, since the build itself uses them to pack the YAML files.
file(GLOB_RECURSE reader_sources CONFIGURE_DEPENDS src/base/*.cc src/value/*.cc src/source/*.cc src/read/*.cc)
add_library(readers OBJECT ${reader_sources})
compile_by_folder(readers ${reader_sources})
target_include_directories(readers PUBLIC include src)
target_link_libraries(readers PUBLIC ${heavy_libraries} fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

add_executable(pack_yaml tools/pack_yaml.cc)
target_link_libraries(pack_yaml PRIVATE readers)
set(rule_trees ${PROJECT_BINARY_DIR}/embedded/rule_trees.cc)
add_custom_command(OUTPUT ${rule_trees} COMMAND pack_yaml ${PROJECT_SOURCE_DIR}/rules builtInRuleTrees ${rule_trees}
                   DEPENDS pack_yaml ${rule_files} COMMENT "Packing rules/")
set(data_trees ${PROJECT_BINARY_DIR}/embedded/data_trees.cc)
add_custom_command(OUTPUT ${data_trees} COMMAND pack_yaml ${PROJECT_SOURCE_DIR}/data builtInDataTrees ${data_trees}
                   DEPENDS pack_yaml ${data_files} COMMENT "Packing data/")

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cc)
list(REMOVE_ITEM library_sources ${reader_sources})
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")
add_library(etcdlint_library STATIC ${library_sources} $<TARGET_OBJECTS:readers>
            ${rule_files} ${rule_trees} ${data_files} ${data_trees} ${fixture_files})
compile_by_folder(etcdlint_library ${library_sources})
set_target_properties(etcdlint_library PROPERTIES OUTPUT_NAME etcdlint EXPORT_NAME etcdlint)
target_include_directories(etcdlint_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_compile_definitions(etcdlint_library PUBLIC ETCDLINT_VERSION="${PROJECT_VERSION}")
target_compile_features(etcdlint_library PUBLIC cxx_std_20)
target_link_libraries(etcdlint_library
  PUBLIC fmt::fmt
  PRIVATE "$<BUILD_INTERFACE:${heavy_libraries};nlohmann_json::nlohmann_json>" absl::time Threads::Threads
          tinyxml2::tinyxml2 yaml-cpp
  INTERFACE "$<INSTALL_INTERFACE:${usual_heavy_libraries}>")
include(cmake/messages.cmake)

set(commit_source ${PROJECT_BINARY_DIR}/embedded/commit.cc)
add_custom_target(commit BYPRODUCTS ${commit_source}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit_source} -P ${PROJECT_SOURCE_DIR}/cmake/commit.cmake)

# The program sees only the public headers.
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cc)
add_library(cli OBJECT ${cli_sources} ${commit_source})
compile_by_folder(cli ${cli_sources})
target_link_libraries(cli PRIVATE etcdlint_library CLI11::CLI11)
add_executable(etcdlint $<TARGET_OBJECTS:cli>)
target_link_libraries(etcdlint PRIVATE ${allocator} etcdlint_library)

include(cmake/install.cmake)
if(EXISTS "${ETCDLINT_STATIC_SOURCES}")
  include(cmake/static.cmake)
endif()

if(ETCDLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools)
else()
  add_subdirectory(tools EXCLUDE_FROM_ALL)
endif()
