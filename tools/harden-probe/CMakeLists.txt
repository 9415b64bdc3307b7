# The part of harden-triage that needs no dialect, only MLIR's tools.
set(triage "${PROJECT_SOURCE_DIR}/tools/harden-triage")
add_library(MLIRHardenOracles STATIC
  "${triage}/Audit/Audit.cpp"
  "${triage}/Audit/Oracles.cpp"
  "${triage}/Audit/Probe.cpp"
  "${triage}/Audit/Verdict.cpp"
  "${triage}/Common/Batch.cpp"
  "${triage}/Common/Files.cpp"
  "${triage}/Common/Log.cpp"
  "${triage}/Common/OptTool.cpp"
  "${triage}/Common/Process.cpp"
  "${triage}/Common/Text.cpp"
  )
mlir_harden_configure_target(MLIRHardenOracles)
target_include_directories(MLIRHardenOracles PUBLIC "${triage}")
# Without optimization, the dump methods of the precompiled header need MLIRIR.
mlir_harden_get_mlir_libraries(mlir MLIRIR)
target_link_libraries(MLIRHardenOracles PUBLIC ${mlir})

add_mlir_harden_executable(harden-probe
  harden-probe.cpp

  LINK_LIBS
  MLIRHardenOracles
  )
if(TARGET llvm_vcsrevision_h)
  add_dependencies(harden-probe llvm_vcsrevision_h)
endif()
