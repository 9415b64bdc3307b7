add_mlir_harden_library(MLIRHardenSupport
  CheckedSize.cpp
  Constants.cpp
  ConstantSummary.cpp
  Cycles.cpp
  DeadOps.cpp
  Fingerprint.cpp
  PathSum.cpp
  TrialFold.cpp
  Version.cpp

  MLIR_LIBS
  MLIRIR
  MLIRSideEffectInterfaces
  )
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS
  MLIR_HARDEN_VERSION="${PROJECT_VERSION}")
