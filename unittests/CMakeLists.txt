find_package(GTest REQUIRED)

add_mlir_harden_executable(MLIRHardenTests
  Compat/InternalsTest.cpp
  Core/RuleRegistryTest.cpp
  Core/SymbolCacheTest.cpp
  Dialect/OpCoverageTest.cpp
  Engine/DownstreamPassTest.cpp
  Engine/FindingOrderTest.cpp
  Engine/FoldingTest.cpp
  Engine/PassGateTest.cpp
  Engine/RepairTest.cpp
  Engine/ReverificationTest.cpp
  Engine/VerificationTest.cpp
  Input/InputLimitsTest.cpp
  Legality/ShardingModelTest.cpp
  Support/CheckedSizeTest.cpp
  Support/ConstantsTest.cpp
  Support/DeadOpsTest.cpp
  Support/ElementCountTest.cpp
  Support/FingerprintTest.cpp
  Support/PathSumTest.cpp

  LINK_LIBS
  GTest::gtest_main
  MLIRHardenOptLib

  MLIR_LIBS
  MLIRFuncShardingExtensions
  MLIRRegisterAllDialects
  MLIRRegisterAllPasses
  )

# lit looks for the tests here.
set_target_properties(MLIRHardenTests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

set_source_files_properties(Dialect/OpCoverageTest.cpp PROPERTIES
  COMPILE_DEFINITIONS
  MLIR_HARDEN_OP_COVERAGE_PAGE="${PROJECT_SOURCE_DIR}/docs/op-coverage.md")
