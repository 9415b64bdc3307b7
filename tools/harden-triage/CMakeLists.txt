if(LLVM_LINK_LLVM_DYLIB)
  set(jit_libraries LLVM)
else()
  llvm_map_components_to_libnames(jit_libraries native orcjit transformutils)
endif()

add_mlir_harden_executable(harden-triage
  harden-triage.cpp
  ToolFlags.cpp

  Audit/AuditCommand.cpp
  Audit/Record.cpp
  Audit/Rules.cpp

  Common/Chunks.cpp
  Common/EmbeddedFiles.cpp
  Common/Functions.cpp
  Common/Packs.cpp
  Common/Pipelines.cpp
  Common/Source.cpp

  Compare/Assertions.cpp
  Compare/Blame.cpp
  Compare/Checks.cpp
  Compare/CompareCommand.cpp
  Compare/Comparer.cpp
  Compare/Expansions.cpp
  Compare/Findings.cpp
  Compare/Lowering.cpp
  Compare/Main.cpp
  Compare/Shrink.cpp
  Compare/Slices.cpp
  Compare/TosaChecks.cpp

  Export/Checkout.cpp
  Export/Diff.cpp
  Export/ExportCommand.cpp
  Export/Fix.cpp
  Export/PatchKit.cpp
  Export/Placement.cpp
  Export/ReportKit.cpp
  Export/SourceFile.cpp
  Export/Wording.cpp

  Programs/StructuredOps.cpp
  Programs/TensorOps.cpp
  Programs/TosaOps.cpp
  Programs/Writer.cpp

  Run/Arguments.cpp
  Run/Convention.cpp
  Run/Execute.cpp
  Run/ExecuteCommand.cpp
  Run/Instrument.cpp
  Run/Jit.cpp
  Run/Job.cpp
  Run/Judge.cpp
  Run/Matching.cpp
  Run/Noise.cpp
  Run/Runtime.cpp
  Run/Sandbox.cpp
  Run/Signature.cpp
  Run/Sizes.cpp
  Run/Values.cpp

  Sweep/Boundaries.cpp
  Sweep/Editing.cpp
  Sweep/Examiner.cpp
  Sweep/Examples.cpp
  Sweep/Mutant.cpp
  Sweep/MutateAttributes.cpp
  Sweep/MutateConstants.cpp
  Sweep/MutateStructure.cpp
  Sweep/MutateTypes.cpp
  Sweep/Reduce.cpp
  Sweep/Report.cpp
  Sweep/Sequences.cpp
  Sweep/Sweep.cpp
  Sweep/SweepCommand.cpp
  Sweep/WrongResults.cpp

  LINK_LIBS
  MLIRHardenExamples
  MLIRHardenSupport
  MLIRHardenOracles

  MLIR_LIBS
  MLIRAffineDialect
  MLIRArithDialect
  MLIRArithUtils
  MLIRAsmParser
  MLIRBufferizationDialect
  MLIRBuiltinToLLVMIRTranslation
  MLIRControlFlowDialect
  MLIRFuncDialect
  MLIRLinalgDialect
  MLIRLLVMDialect
  MLIRLLVMToLLVMIRTranslation
  MLIRMemRefDialect
  MLIRParser
  MLIRQuantDialect
  MLIRSCFDialect
  MLIRShardDialect
  MLIRTargetLLVMIRExport
  MLIRTensorDialect
  MLIRTensorUtils
  MLIRTosaDialect
  MLIRTransformUtils
  MLIRVectorDialect
  ${jit_libraries}
  )

mlir_harden_embed_files(harden-triage
  "tools/harden-probe/probes.jsonl" "tools/harden-triage/examples/*.mlir"
  "tools/harden-triage/fixes/*.fix")
target_include_directories(harden-triage PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_source_files_properties(ToolFlags.cpp PROPERTIES COMPILE_DEFINITIONS
  "MLIR_HARDEN_STOCK_OPT=\"${LLVM_TOOLS_BINARY_DIR}/mlir-opt\"")
set_property(SOURCE Run/Execute.cpp PROPERTY COMPILE_DEFINITIONS
  "MLIR_HARDEN_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\""
  "MLIR_HARDEN_SHARED_SUFFIX=\"${CMAKE_SHARED_LIBRARY_SUFFIX}\"")

install(TARGETS harden-triage)
