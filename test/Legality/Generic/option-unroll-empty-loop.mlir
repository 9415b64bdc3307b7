// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))'

func.func @no_turns(%m: memref<24xf32>, %v: f32) {
  // expected-error @+1 {{has a trip count of 0, which unroll-up-to-factor would divide by [option-unroll-empty-loop]}}
  affine.for %i = 9 to 5 {
    affine.store %v, %m[%i] : memref<24xf32>
  }
  return
}

// -----

// Only without assertions, which abort on this.
func.func @outer_loop_or_empty_body(%m: memref<24xf32>, %v: f32) {
  affine.for %i = 5 to 5 {
    affine.for %j = 0 to 3 {
      affine.store %v, %m[%j] : memref<24xf32>
    }
  }
  affine.for %i = 5 to 5 {}
  return
}
