add_mlir_harden_library(MLIRHardenCore
  CheckRun.cpp
  CheckTable.cpp
  HardenDialect.cpp
  Listing.cpp
  PassOptions.cpp
  Probes.cpp
  Reporter.cpp
  Rule.cpp
  RuleRegistry.cpp
  RuleSet.cpp
  Selection.cpp
  SymbolCache.cpp
  TypeTrial.cpp

  LINK_LIBS
  MLIRHardenCompat
  MLIRHardenSupport

  MLIR_LIBS
  MLIRIR
  MLIRPass
  )

mlir_harden_add_probe_result(MLIRHardenCore Probes.cpp)
