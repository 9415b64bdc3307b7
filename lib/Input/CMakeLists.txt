add_mlir_harden_library(MLIRHardenInput
  Aliases.cpp
  InputLimits.cpp
  IRCost.cpp
  TextCost.cpp

  LINK_LIBS
  MLIRHardenCore

  MLIR_LIBS
  MLIRBytecodeReader
  MLIRParser
  )
