# Installs a package that can be moved, and has CPack make a .deb of it.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/MLIRHarden")
set(staging_dir "${PROJECT_BINARY_DIR}/CMakeFiles/package")
get_property(libraries GLOBAL PROPERTY MLIR_HARDEN_LIBRARIES)

install(TARGETS ${libraries} EXPORT MLIRHardenTargets)
install(EXPORT MLIRHardenTargets DESTINATION "${package_dir}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" "${PROJECT_BINARY_DIR}/include/"
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}"
  FILES_MATCHING PATTERN "*.h" PATTERN "*.td" PATTERN "*.h.inc"
  PATTERN CMakeFiles EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${PROJECT_SOURCE_DIR}/LICENSE"
  "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/examples"
  DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/MLIRHardenConfig.cmake.in"
  "${staging_dir}/MLIRHardenConfig.cmake"
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
# A program written against a release works with every later one.
write_basic_package_version_file("${staging_dir}/MLIRHardenConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES
  "${staging_dir}/MLIRHardenConfig.cmake"
  "${staging_dir}/MLIRHardenConfigVersion.cmake"
  "${CMAKE_CURRENT_LIST_DIR}/MLIRHardenFindMLIR.cmake"
  "${CMAKE_CURRENT_LIST_DIR}/MLIRHardenLinkMLIR.cmake"
  DESTINATION "${package_dir}")

if(is_top_level)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The mlir-harden maintainers")
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libmlir-${LLVM_VERSION_MAJOR}-dev, mlir-${LLVM_VERSION_MAJOR}-tools")
  include(CPack)
endif()
