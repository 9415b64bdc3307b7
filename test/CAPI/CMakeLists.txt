add_executable(harden-capi-test harden.c)
mlir_harden_configure_target(harden-capi-test NO_PRECOMPILED_HEADER)
target_compile_definitions(harden-capi-test PRIVATE
  "SCATTER_KEYWORD=\"${mlir_harden_scatter_keyword}\"")

# MLIR's C API is not in its shared library, and its targets would bring in the
# static components beside it.
set(capi MLIRCAPIShard MLIRCAPIIR)
if(MLIR_HARDEN_LINK_MLIR_DYLIB)
  list(TRANSFORM capi REPLACE "(.+)" "$<TARGET_FILE:\\1>")
endif()
target_link_libraries(harden-capi-test PRIVATE ${capi} MLIRHardenCAPI)
