// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-scf-to-cf

func.func @in_affine_loop(%c: i1) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{would split the one block of the 'affine.for' around it [lower-scf-single-block]}}
    scf.if %c {
      vector.print %i : index
    }
  }
  return
}

// -----

func.func @in_scf_loop(%c: i1) {
  scf.forall (%i) in (4) {
    scf.if %c {
      vector.print %i : index
    }
  }
  return
}
