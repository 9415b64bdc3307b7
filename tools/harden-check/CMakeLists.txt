add_mlir_harden_executable(harden-check
  harden-check.cpp

  LINK_LIBS
  MLIRHardenCheckLib
  MLIRHardenUpstream
  )

install(TARGETS harden-check)
