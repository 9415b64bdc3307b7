cmake_minimum_required(VERSION 3.20)
project(mlir-harden VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Missing checks for MLIR's Shard, TOSA and Tensor dialects")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(is_top_level ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
  endif()
else()
  set(is_top_level OFF)
endif()

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(MLIRHardenFindMLIR)
include(MLIRHardenLinkMLIR)
include(MLIRHardenSyntax)

option(MLIR_HARDEN_BUILD_TOOLS "Build the tools and the plugin" ${is_top_level})
option(MLIR_HARDEN_BUILD_TESTS "Build the tests" ${is_top_level})
option(MLIR_HARDEN_INSTALL "Install the libraries and their package" ${is_top_level})
option(MLIR_HARDEN_ENABLE_ASSERTIONS
  "Keep assertions on, even in a type of build that defines NDEBUG"
  ${LLVM_ENABLE_ASSERTIONS})
option(MLIR_HARDEN_WERROR "Treat warnings as errors" OFF)

# The tools take MLIR's test libraries, unless those would bring in the shared
# library beside the static components.
if(TARGET MLIRTestDialect
    AND (MLIR_HARDEN_LINK_MLIR_DYLIB OR NOT LLVM_LINK_LLVM_DYLIB))
  set(MLIR_HARDEN_HAVE_UPSTREAM_TESTS 1)
else()
  set(MLIR_HARDEN_HAVE_UPSTREAM_TESTS 0)
endif()

include(AddMLIRHarden)
include(MLIRHardenProbes)

add_subdirectory(include/mlir-harden)
add_subdirectory(lib)
if(mlir_harden_runs_probes OR MLIR_HARDEN_BUILD_TOOLS OR MLIR_HARDEN_BUILD_TESTS)
  add_subdirectory(tools/harden-probe)
endif()
if(MLIR_HARDEN_BUILD_TOOLS OR MLIR_HARDEN_BUILD_TESTS)
  add_subdirectory(tools)
endif()
if(MLIR_HARDEN_BUILD_TESTS)
  add_subdirectory(unittests)
  add_subdirectory(test)
endif()
if(MLIR_HARDEN_INSTALL)
  include(MLIRHardenInstall)
endif()
