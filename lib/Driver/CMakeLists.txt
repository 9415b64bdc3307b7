add_mlir_harden_library(MLIRHardenAll
  InitAll.cpp

  LINK_LIBS
  MLIRHardenEngine
  MLIRHardenGenericLegality
  MLIRHardenPipelineLegality
  MLIRHardenShardLegality
  MLIRHardenTensorLegality
  MLIRHardenTosaLegality
  MLIRHardenTransforms
  )

add_mlir_harden_library(MLIRHardenCLOptions
  CLOptions.cpp
  Report.cpp

  LINK_LIBS
  MLIRHardenCore
  )

add_mlir_harden_library(MLIRHardenRuleQuery
  NestPipeline.cpp
  RuleExamples.cpp
  RuleQuery.cpp

  LINK_LIBS
  MLIRHardenAll
  MLIRHardenCLOptions
  MLIRHardenExamples
  )

add_mlir_harden_library(MLIRHardenOptLib
  Chunk.cpp
  ContextSetup.cpp
  Expectations.cpp
  MlirOptMain.cpp
  Printing.cpp

  LINK_LIBS
  MLIRHardenAll
  MLIRHardenCLOptions
  MLIRHardenRuleQuery

  MLIR_LIBS
  MLIROptLib
  MLIRRemarkStreamer
  )
