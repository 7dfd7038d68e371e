# embed_folder(FOLDER FUNCTION OUT): generates a source file and sets OUT to its path. The file defines FUNCTION
# (declared in src/source/built_in.h), which returns the files in FOLDER's subfolders. The build runs this same file as
# a script to generate it.

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
  list(FILTER paths INCLUDE REGEX "/")
  set(entries "")
  foreach(path IN LISTS paths)
    file(READ ${FOLDER}/${path} content)
    string(APPEND entries "      {\"${path}\", R\"embedded(${content})embedded\"},\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"source/built_in.h\"\n\n"
       "std::vector<etcdlint::BuiltInFile> etcdlint::${FUNCTION}() {\n  return {\n${entries}  };\n}\n")
  return()
endif()

function(embed_folder folder function out)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  set(output ${PROJECT_BINARY_DIR}/embedded/${folder}.cc)
  # The list of files is also a dependency, so that removing a file causes a rebuild.
  file(CONFIGURE OUTPUT ${output}.list CONTENT "${paths}")
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DFUNCTION=${function}
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${paths} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${folder}/")
  set(${out} ${output} PARENT_SCOPE)
endfunction()
