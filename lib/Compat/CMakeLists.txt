add_mlir_harden_library(MLIRHardenCompat
  Actions.cpp
  OpHook.cpp
  Passes.cpp
  Remarks.cpp

  MLIR_LIBS
  MLIRControlFlowInterfaces
  MLIRIR
  MLIRPass
  MLIRRemarkStreamer
  MLIRRewrite
  )
