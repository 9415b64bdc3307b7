add_library(MLIRHardenPlugin MODULE HostCheck.cpp Plugin.cpp)
mlir_harden_configure_target(MLIRHardenPlugin)
set_target_properties(MLIRHardenPlugin PROPERTIES PREFIX "")
set_source_files_properties(HostCheck.cpp PROPERTIES COMPILE_DEFINITIONS
  MLIR_HARDEN_MLIR_SONAME="$<TARGET_SONAME_FILE_NAME:MLIR>")
target_link_options(MLIRHardenPlugin PRIVATE
  "$<$<PLATFORM_ID:Linux>:LINKER:-z,initfirst>")
target_link_libraries(MLIRHardenPlugin PRIVATE MLIRHardenRuleQuery ${CMAKE_DL_LIBS})
install(TARGETS MLIRHardenPlugin LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
