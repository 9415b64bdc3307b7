add_mlir_harden_library(MLIRHardenCheckLib
  Baseline.cpp
  CheckChunk.cpp
  CheckMain.cpp
  ChildProcess.cpp
  Formats.cpp
  Inputs.cpp
  Result.cpp
  Sarif.cpp
  Source.cpp
  Summary.cpp
  Workers.cpp

  LINK_LIBS
  MLIRHardenAll
  MLIRHardenRuleQuery

  MLIR_LIBS
  MLIRAsmParser
  MLIRBytecodeReader
  MLIRPass
  )

add_mlir_harden_library(MLIRHardenLspServerLib
  LspServerMain.cpp
  StockServer.cpp

  LINK_LIBS
  MLIRHardenCheckLib

  MLIR_LIBS
  LLVMSupportLSP
  MLIRLspServerLib
  )
