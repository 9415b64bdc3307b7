# A program that links the engine can name these passes.
target_sources(MLIRHardenEngine PRIVATE
  LegalityPass.cpp
  Passes.cpp
  ScratchCopy.cpp
  )
