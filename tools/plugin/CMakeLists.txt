add_library(MLIRHardenPlugin MODULE Plugin.cpp)
mlir_harden_configure_target(MLIRHardenPlugin)
set_target_properties(MLIRHardenPlugin PROPERTIES PREFIX "")
target_compile_definitions(MLIRHardenPlugin PRIVATE
  MLIR_HARDEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(MLIRHardenPlugin PRIVATE MLIRHardenRuleQuery)
install(TARGETS MLIRHardenPlugin LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
