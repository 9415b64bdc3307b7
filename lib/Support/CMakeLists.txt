add_mlir_harden_library(MLIRHardenSupport
  CheckedSize.cpp
  Constants.cpp
  ConstantSummary.cpp
  Cycles.cpp
  DeadOps.cpp
  Fingerprint.cpp
  PathSum.cpp
  TrialFold.cpp

  MLIR_LIBS
  MLIRIR
  MLIRSideEffectInterfaces
  )
