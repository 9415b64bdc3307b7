add_mlir_harden_library(MLIRHardenEngine
  CheckedOps.cpp
  Engine.cpp
  HookedOp.cpp
  Parse.cpp
  PassGate.cpp
  PassRun.cpp
  Prepare.cpp
  Verification.cpp
  Vetoes.cpp

  LINK_LIBS
  MLIRHardenCore
  MLIRHardenInput

  MLIR_LIBS
  MLIRParser
  MLIRPass
  MLIRRewrite
  MLIRTransforms
  )
