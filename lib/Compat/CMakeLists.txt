add_mlir_harden_library(MLIRHardenCompat
  Actions.cpp
  Assertions.cpp
  OpHook.cpp
  Passes.cpp

  MLIR_LIBS
  MLIRControlFlowInterfaces
  MLIRIR
  MLIRPass
  MLIRRewrite
  )

set_source_files_properties(Assertions.cpp PROPERTIES COMPILE_DEFINITIONS
  MLIR_HARDEN_MLIR_HAS_ASSERTIONS=$<BOOL:${LLVM_ENABLE_ASSERTIONS}>)
