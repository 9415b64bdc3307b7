add_mlir_harden_executable(harden-lsp-server
  harden-lsp-server.cpp

  LINK_LIBS
  MLIRHardenLspServerLib
  MLIRHardenUpstream
  )

install(TARGETS harden-lsp-server)
