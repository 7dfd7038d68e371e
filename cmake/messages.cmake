# Checks data/messages/ and compiles it into the library as constant tables, so that a run parses no YAML.
file(GLOB message_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/messages/*.yaml)
add_executable(pack_messages tools/pack_messages.cc)
target_link_libraries(pack_messages PRIVATE readers)
set(message_tables ${PROJECT_BINARY_DIR}/embedded/message_tables.cc)
# The list is a dependency of its own, so that removing a file rebuilds too.
file(CONFIGURE OUTPUT ${message_tables}.list CONTENT "${message_files}")
add_custom_command(OUTPUT ${message_tables}
                   COMMAND pack_messages ${PROJECT_SOURCE_DIR}/data/messages ${message_tables}
                   DEPENDS pack_messages ${message_files} ${message_tables}.list
                   COMMENT "Packing data/messages/")
target_sources(etcdlint_library PRIVATE ${message_tables})
