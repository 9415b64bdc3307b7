add_mlir_harden_library(MLIRHardenCore
  CheckRun.cpp
  CheckTable.cpp
  HardenDialect.cpp
  Listing.cpp
  PassOptions.cpp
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
