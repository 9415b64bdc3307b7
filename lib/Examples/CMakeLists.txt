add_mlir_harden_library(MLIRHardenExamples
  EmbeddedFiles.cpp
  RuleTests.cpp

  MLIR_LIBS
  MLIRSupport
  )
mlir_harden_embed_files(MLIRHardenExamples "test/*.mlir")
