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

if(NOT MLIR_HARDEN_HAVE_UPSTREAM_TESTS)
  return()
endif()

get_property(test_libraries GLOBAL PROPERTY MLIR_ALL_LIBS)
list(FILTER test_libraries INCLUDE REGEX "^MLIR.*Test")
list(FILTER test_libraries EXCLUDE REGEX "CAPI|Translation$")
list(TRANSFORM test_libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)

set(script "${PROJECT_SOURCE_DIR}/cmake/ListTestRegistrations.cmake")
add_custom_command(OUTPUT UpstreamTests.inc
  COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARIES=${files}"
    -DOUTPUT=UpstreamTests.inc -P "${script}"
  DEPENDS "${script}" ${files}
  VERBATIM)
target_sources(MLIRHardenUpstream PRIVATE UpstreamTests.inc)
target_include_directories(MLIRHardenUpstream PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(MLIRHardenUpstream PRIVATE MLIR_HARDEN_HAVE_UPSTREAM_TESTS)

if(MLIR_HARDEN_LINK_MLIR_DYLIB)
  # As targets they would bring along MLIR's static components, and a tool
  # would have a second copy of what is in the shared library.
  target_link_libraries(MLIRHardenUpstream PUBLIC ${files} ${files} MLIR LLVM)
else()
  target_link_libraries(MLIRHardenUpstream PUBLIC ${test_libraries})
endif()
