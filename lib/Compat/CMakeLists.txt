add_mlir_harden_library(MLIRHardenCompat
  Actions.cpp
  OpHook.cpp
  Passes.cpp

  MLIR_LIBS
  MLIRControlFlowInterfaces
  MLIRIR
  MLIRPass
  MLIRRewrite
  )
