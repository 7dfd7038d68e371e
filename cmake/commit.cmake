# A script, run at each build: writes the source that defines etcdlint::cli::commit() as OUTPUT, if it has changed.

set(commit "unknown")
# A copy of the source inside some other repository must not take that one's commit.
if(EXISTS ${SOURCE}/.git)
  execute_process(COMMAND git -C ${SOURCE} describe --always --dirty --abbrev=12 --exclude=*
                  OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(commit ${described})
  endif()
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "namespace etcdlint::cli {\nconst char* commit() { return \"${commit}\"; }\n}\n")
