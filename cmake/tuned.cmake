# Links static libraries and mimalloc, if they are installed. Loading the shared libcrypto and libarchive (with libxml2
# and ICU) takes a quarter of the time of a small check, and mimalloc saves a sixth of the time of a large one.

set(archives "")
foreach(name archive crypto yaml re2 nettle acl lzma zstd lz4 bz2 z)
  find_library(static_${name} lib${name}.a)
  list(APPEND archives ${static_${name}})
endforeach()
if(NOT archives MATCHES NOTFOUND)
  list(TRANSFORM heavy_libraries REPLACE ".+" "$<TARGET_PROPERTY:\\0,INTERFACE_INCLUDE_DIRECTORIES>"
       OUTPUT_VARIABLE heavy_includes)
  add_library(static_libraries INTERFACE IMPORTED)
  target_include_directories(static_libraries INTERFACE ${heavy_includes})
  target_link_libraries(static_libraries INTERFACE ${archives} ${CMAKE_DL_LIBS})
  # This drops the formats of libarchive that would need libxml2.
  target_link_options(static_libraries INTERFACE LINKER:--gc-sections)
  set(heavy_libraries static_libraries)
endif()

find_library(mimalloc mimalloc)
if(mimalloc)
  # The standard library comes first: mimalloc's own `new` aborts where it should throw.
  set(allocator -Wl,--push-state,--no-as-needed,-lstdc++,${mimalloc},--pop-state)
endif()
