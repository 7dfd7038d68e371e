# There are two components: `program`, which the packages contain, and `library`.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Installs what etcdlint prints for the given arguments, such as its manual page or a completion script.
function(install_printed file folder)
  set(output ${PROJECT_BINARY_DIR}/printed/${file})
  add_custom_command(OUTPUT ${output} COMMAND etcdlint ${ARGN} > ${output} DEPENDS etcdlint COMMENT "Writing ${file}")
  add_custom_target(printed_${file} ALL DEPENDS ${output})
  install(FILES ${output} DESTINATION ${folder} COMPONENT program)
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed)
install_printed(etcdlint.1 ${CMAKE_INSTALL_MANDIR}/man1 reference man --no-config)
install_printed(etcdlint ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
install_printed(_etcdlint ${CMAKE_INSTALL_DATADIR}/zsh/site-functions completion zsh)
install_printed(etcdlint.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)

file(CREATE_LINK etcdlint ${PROJECT_BINARY_DIR}/kubectl-etcdlint SYMBOLIC)
install(TARGETS etcdlint COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/kubectl-etcdlint TYPE BIN COMPONENT program)
install(FILES README.md TYPE DOC COMPONENT program)
install(DIRECTORY docs schemas TYPE DOC COMPONENT program)
install(DIRECTORY ci/examples ci/rbac DESTINATION ${CMAKE_INSTALL_DOCDIR}/ci COMPONENT program)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/etcdlint)
write_basic_package_version_file(etcdlint-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS etcdlint_library EXPORT etcdlint-targets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/etcdlint TYPE INCLUDE COMPONENT library)
install(EXPORT etcdlint-targets NAMESPACE etcdlint:: DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/etcdlint-config.cmake ${PROJECT_BINARY_DIR}/etcdlint-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)
