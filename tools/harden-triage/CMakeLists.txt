add_mlir_harden_executable(harden-triage
  harden-triage.cpp
  ToolFlags.cpp

  Audit/Audit.cpp
  Audit/AuditCommand.cpp
  Audit/Rules.cpp

  Common/Batch.cpp
  Common/Files.cpp
  Common/Log.cpp
  Common/OptTool.cpp
  Common/Pipelines.cpp
  Common/Text.cpp

  Export/ExportCommand.cpp
  Export/PatchKit.cpp
  Export/ReportKit.cpp
  Export/Upstream.cpp
  Export/Wording.cpp

  Programs/StructuredOps.cpp
  Programs/TensorOps.cpp
  Programs/TosaOps.cpp
  Programs/Writer.cpp

  Sweep/Boundaries.cpp
  Sweep/Editing.cpp
  Sweep/Examiner.cpp
  Sweep/Examples.cpp
  Sweep/Mutant.cpp
  Sweep/MutateAttributes.cpp
  Sweep/MutateConstants.cpp
  Sweep/MutateStructure.cpp
  Sweep/MutateTypes.cpp
  Sweep/Packs.cpp
  Sweep/Reduce.cpp
  Sweep/Report.cpp
  Sweep/Sequences.cpp
  Sweep/Sweep.cpp
  Sweep/SweepCommand.cpp

  MLIR_LIBS
  MLIRArithDialect
  MLIRAsmParser
  MLIRFuncDialect
  MLIRParser
  MLIRQuantDialect
  MLIRShardDialect
  MLIRTensorDialect
  MLIRTosaDialect
  )

set(embedded "${CMAKE_CURRENT_BINARY_DIR}/EmbeddedFiles.inc")
add_custom_target(MLIRHardenTriageEmbed
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
    "-DOUTPUT=${embedded}" -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedFiles.cmake"
  BYPRODUCTS "${embedded}"
  VERBATIM)
add_dependencies(harden-triage MLIRHardenTriageEmbed)

target_include_directories(harden-triage PRIVATE
  "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties(ToolFlags.cpp PROPERTIES COMPILE_DEFINITIONS
  "MLIR_HARDEN_STOCK_OPT=\"${LLVM_TOOLS_BINARY_DIR}/mlir-opt\"")

install(TARGETS harden-triage)
