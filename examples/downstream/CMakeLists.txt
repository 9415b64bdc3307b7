# A compiler project that uses mlir-harden: it has a dialect, a pass, an opt
# tool and rules of its own. README.md says how to build it.
cmake_minimum_required(VERSION 3.20)
project(demo LANGUAGES C CXX)

set(DEMO_HARDEN_REPOSITORY "" CACHE STRING
  "A git URL to fetch mlir-harden from. If empty, the installed one is used")

if(DEMO_HARDEN_REPOSITORY)
  find_package(MLIR REQUIRED CONFIG)
  include(FetchContent)
  FetchContent_Declare(MLIRHarden
    GIT_REPOSITORY "${DEMO_HARDEN_REPOSITORY}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(MLIRHarden)
else()
  find_package(MLIRHarden REQUIRED)
endif()

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}" "${MLIR_CMAKE_DIR}")
include(TableGen)
include(AddLLVM)
include(AddMLIR)

include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} "${PROJECT_BINARY_DIR}")
add_mlir_dialect(Demo demo)

add_library(Demo STATIC Demo.cpp DemoRules.cpp)
add_dependencies(Demo MLIRDemoIncGen)
mlir_harden_get_mlir_libraries(mlir MLIRFuncDialect MLIRShardDialect MLIRTensorDialect)
target_link_libraries(Demo PUBLIC MLIRHardenCore ${mlir})

add_executable(demo-opt demo-opt.cpp)
target_link_libraries(demo-opt PRIVATE Demo MLIRHardenOptLib)

add_executable(demo-lint demo-lint.cpp)
target_link_libraries(demo-lint PRIVATE Demo MLIRHardenCheckLib)

# This tool takes one rule pack, and links neither TOSA nor Shard.
add_executable(demo-check demo-check.cpp)
mlir_harden_get_mlir_libraries(mlir MLIRFuncDialect)
target_link_libraries(demo-check PRIVATE
  MLIRHardenEngine MLIRHardenTensorLegality ${mlir})

find_program(DEMO_LIT NAMES lit-${LLVM_VERSION_MAJOR} llvm-lit lit REQUIRED)
find_program(DEMO_TRIAGE harden-triage)
add_custom_target(check-demo
  COMMAND "${DEMO_LIT}" -sv "${PROJECT_SOURCE_DIR}/test"
    "-Dbuild=${PROJECT_BINARY_DIR}" "-Dllvm_tools=${LLVM_TOOLS_BINARY_DIR}"
    "-Dtriage=${DEMO_TRIAGE}"
  DEPENDS demo-opt demo-lint demo-check
  USES_TERMINAL VERBATIM)
