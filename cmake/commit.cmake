# This script runs at each build. It writes the source file OUTPUT, which defines etcdlint::cli::commit(), if the commit
# has changed.

set(commit "unknown")
# A copy of the source inside another repository must not report that repository's commit.
if(EXISTS ${SOURCE}/.git)
  execute_process(COMMAND git -C ${SOURCE} describe --always --dirty --abbrev=12 --exclude=*
                  OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(commit ${described})
  endif()
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "namespace etcdlint::cli {\nconst char* commit() { return \"${commit}\"; }\n}\n")
