find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(LLVM_EXTERNAL_LIT)
  set(MLIR_HARDEN_LIT "${LLVM_EXTERNAL_LIT}")
endif()
find_program(MLIR_HARDEN_LIT NAMES lit-${LLVM_VERSION_MAJOR} llvm-lit lit
  NAMES_PER_DIR HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)

add_subdirectory(CAPI)
add_subdirectory(Fixes)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(Unit/lit.site.cfg.py.in Unit/lit.site.cfg.py @ONLY)

add_custom_target(check-harden
  COMMAND "${MLIR_HARDEN_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}"
  USES_TERMINAL VERBATIM)
add_dependencies(check-harden
  harden-capi-test
  harden-check
  harden-fix-test
  harden-lsp-server
  harden-opt
  harden-probe
  harden-triage
  MLIRHardenTests
  )
# LLVM's tools are targets to build where LLVM is a part of this build.
foreach(target IN ITEMS MLIRHardenPlugin FileCheck count mlir-opt mlir-runner
    mlir_c_runner_utils mlir_runner_utils not split-file)
  if(TARGET ${target})
    add_dependencies(check-harden ${target})
  endif()
endforeach()
