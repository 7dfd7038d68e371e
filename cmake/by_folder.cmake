# compile_by_folder(TARGET SOURCES...): with CMAKE_UNITY_BUILD on, each folder is one translation unit.
# Most of a small file's compile and lint time goes to its headers, so this is several times quicker.
# In return, private names must be unique within a folder.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()
