add_library(MLIRHardenUpstream STATIC Upstream.cpp)
mlir_harden_configure_target(MLIRHardenUpstream)
target_include_directories(MLIRHardenUpstream PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

mlir_harden_get_mlir_libraries(mlir
  MLIRRegisterAllDialects
  MLIRRegisterAllExtensions
  MLIRRegisterAllPasses
  MLIRToLLVMIRTranslationRegistration
  )
target_link_libraries(MLIRHardenUpstream PUBLIC ${mlir})

if(MLIR_HARDEN_HAVE_UPSTREAM_TESTS)
  set(test_libraries ${MLIR_EXPORTED_TARGETS})
  list(FILTER test_libraries INCLUDE REGEX "^MLIR.*Test")
  # As targets they would bring along MLIR's static components, and a tool
  # would have a second copy of what is in the shared library.
  list(TRANSFORM test_libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
  target_link_libraries(MLIRHardenUpstream PUBLIC
    ${test_libraries} ${test_libraries} MLIR LLVM)
  target_compile_definitions(MLIRHardenUpstream PRIVATE MLIR_HARDEN_HAVE_UPSTREAM_TESTS)
endif()
