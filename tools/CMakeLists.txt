add_subdirectory(upstream)
add_subdirectory(harden-check)
add_subdirectory(harden-lsp-server)
add_subdirectory(harden-opt)
add_subdirectory(harden-triage)

# A plugin with its own copy of MLIR would have two of each TypeID.
if(MLIR_HARDEN_LINK_MLIR_DYLIB)
  add_subdirectory(plugin)
endif()
