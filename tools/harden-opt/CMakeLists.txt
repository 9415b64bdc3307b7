add_mlir_harden_executable(harden-opt
  harden-opt.cpp

  LINK_LIBS
  MLIRHardenOptLib
  MLIRHardenUpstream
  )

# Plugins may use what the tool links.
set_target_properties(harden-opt PROPERTIES ENABLE_EXPORTS ON)

install(TARGETS harden-opt)
