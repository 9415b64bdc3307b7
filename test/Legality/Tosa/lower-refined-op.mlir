// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-infer-shapes | FileCheck %s

func.func @concat_axis(%a: tensor<2xf32>) -> tensor<*xf32> {
  %x = tosa.identity %a : (tensor<2xf32>) -> tensor<*xf32>
  // expected-error-re @+1 {{axis{{.*}}when shape inference gives it the type '(tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>' [lower-refined-op]}}
  %r = tosa.concat %x, %x {axis = 100000000 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @concat
// CHECK: tosa.concat {{.*}} -> tensor<4xf32>
func.func @concat(%a: tensor<2xf32>) -> tensor<*xf32> {
  %x = tosa.identity %a : (tensor<2xf32>) -> tensor<*xf32>
  %r = tosa.concat %x, %x {axis = 0 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @conv_rank(%i: tensor<f32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %x = tosa.identity %i : (tensor<f32>) -> tensor<*xf32>
  // expected-error-re @+1 {{operand #0 must be 4-d{{.*}} [lower-refined-op]}}
  %r = tosa.conv2d %x, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @window_too_large(%i: tensor<1x2x2x1xf32>, %w: tensor<1x9x9x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %x = tosa.identity %i : (tensor<1x2x2x1xf32>) -> tensor<*xf32>
  // expected-error-re @+1 {{would have size -6 along axis 1 of its result{{.*}} [lower-refined-op]}}
  %r = tosa.conv2d %x, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x9x9x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @conv
// CHECK: tosa.conv2d {{.*}} -> tensor<1x1x1x1xf32>
func.func @conv(%i: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %x = tosa.identity %i : (tensor<1x2x2x1xf32>) -> tensor<*xf32>
  %r = tosa.conv2d %x, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// The inference for this op truncates sizes.
func.func @conv3d_in_32_bits(%i: tensor<1x4294967298x1x1x1xf32>, %w: tensor<1x1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error-re @+1 {{calculated output depth did not match{{.*}} [lower-refined-op]}}
  %r = tosa.conv3d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x4294967298x1x1x1xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// The message starts with the verifier's own.
func.func @ranks_differ(%a: tensor<2x3xf32>, %b: tensor<3xf32>) -> tensor<*xf32> {
  %x = tosa.identity %a : (tensor<2x3xf32>) -> tensor<*xf32>
  // expected-error-re @+1 {{'tosa.add' op operands don't have matching ranks{{.*}} [lower-refined-op]}}
  %r = tosa.add %x, %b : (tensor<*xf32>, tensor<3xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @argmax_of_scalar(%a: tensor<f32>) -> tensor<*xi32> {
  %x = tosa.identity %a : (tensor<f32>) -> tensor<*xf32>
  // expected-error-re @+1 {{at least rank 1{{.*}} [lower-refined-op]}}
  %r = tosa.argmax %x {axis = 0 : i32} : (tensor<*xf32>) -> tensor<*xi32>
  return %r : tensor<*xi32>
}

// -----

func.func @short_padding(%a: tensor<2x2xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %x = tosa.identity %a : (tensor<2x2xf32>) -> tensor<*xf32>
  // expected-error-re @+1 {{needs 4 padding values, but has 2{{.*}} [lower-refined-op]}}
  %r = tosa.pad %x, %p, %zp : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @pad
// CHECK: tosa.pad {{.*}} -> tensor<4xf32>
func.func @pad(%a: tensor<2xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %x = tosa.identity %a : (tensor<2xf32>) -> tensor<*xf32>
  %r = tosa.pad %x, %p, %zp : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @long_slice(%a: tensor<2xf32>) -> tensor<*xf32> {
  %s = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %n = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %x = tosa.identity %a : (tensor<2xf32>) -> tensor<*xf32>
  // expected-error-re @+1 {{start{{.*}} [lower-refined-op]}}
  %r = tosa.slice %x, %s, %n : (tensor<*xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @in_branch(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<?xf32> {
  %r = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
^bb0(%x: tensor<?xf32>):
    // expected-error-re @+1 {{broadcast-compatible{{.*}} [lower-refined-op]}}
    %s = tosa.add %x, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
    tosa.yield %s : tensor<?xf32>
  } else {
^bb0(%x: tensor<?xf32>):
    tosa.yield %x : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

func.func @in_loop(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<?xf32> {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %c : tensor<i1>
  } do {
^bb0(%x: tensor<?xf32>):
    // expected-error-re @+1 {{broadcast-compatible{{.*}} [lower-refined-op]}}
    %s = tosa.add %x, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
    tosa.yield %x : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// The types of the first iteration are not those of the loop.
// CHECK-LABEL: @loop_that_grows
// CHECK: tosa.concat {{.*}} -> tensor<?xf32>
func.func @loop_that_grows(%c: tensor<i1>, %a: tensor<2xf32>) -> tensor<?xf32> {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %c : tensor<i1>
  } do {
^bb0(%x: tensor<?xf32>):
    %s = tosa.concat %x, %x {axis = 0 : i32} : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %s : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// Loops are followed to any depth.
func.func @deep(%c: tensor<i1>, %a: tensor<f32>, %w: tensor<1x1x1x1xf32>, %z: tensor<1xf32>) {
  %r0 = tosa.while_loop (%x0 = %a) : (tensor<f32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x0: tensor<*xf32>):
  %r1 = tosa.while_loop (%x1 = %x0) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x1: tensor<*xf32>):
  %r2 = tosa.while_loop (%x2 = %x1) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x2: tensor<*xf32>):
  %r3 = tosa.while_loop (%x3 = %x2) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x3: tensor<*xf32>):
  %r4 = tosa.while_loop (%x4 = %x3) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x4: tensor<*xf32>):
  %r5 = tosa.while_loop (%x5 = %x4) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x5: tensor<*xf32>):
  %r6 = tosa.while_loop (%x6 = %x5) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x6: tensor<*xf32>):
  %r7 = tosa.while_loop (%x7 = %x6) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x7: tensor<*xf32>):
  %r8 = tosa.while_loop (%x8 = %x7) : (tensor<*xf32>) -> tensor<*xf32> { tosa.yield %c : tensor<i1> } do { ^bb0(%x8: tensor<*xf32>):
  // expected-error-re @+1 {{operand #0 must be 4-d{{.*}} [lower-refined-op]}}
  %y = tosa.conv2d %x8, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  tosa.yield %x8 : tensor<*xf32> }
  tosa.yield %x7 : tensor<*xf32> }
  tosa.yield %x6 : tensor<*xf32> }
  tosa.yield %x5 : tensor<*xf32> }
  tosa.yield %x4 : tensor<*xf32> }
  tosa.yield %x3 : tensor<*xf32> }
  tosa.yield %x2 : tensor<*xf32> }
  tosa.yield %x1 : tensor<*xf32> }
  tosa.yield %x0 : tensor<*xf32> }
  return
}

// -----

func.func @conv3d_of_refined(%x: tensor<1x2x2x2x3xf32>, %w: tensor<1x1x1x1x4xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %i = tosa.abs %x : (tensor<1x2x2x2x3xf32>) -> tensor<?x?x?x?x?xf32>
  // expected-error @+1 {{[lower-refined-op]}}
  %r = tosa.conv3d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 2, 2, 2>} : (tensor<?x?x?x?x?xf32>, tensor<1x1x1x1x4xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}
