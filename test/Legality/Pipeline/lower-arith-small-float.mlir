// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @eight_bits(%i: i32) -> f8E4M3FN {
  // expected-error @+1 {{converts to 'f8E4M3FN', which LLVM does not have [lower-arith-small-float]}}
  %r = arith.sitofp %i : i32 to f8E4M3FN
  return %r : f8E4M3FN
}

// -----

func.func @half(%i: i32) -> f16 {
  %r = arith.sitofp %i : i32 to f16
  return %r : f16
}
