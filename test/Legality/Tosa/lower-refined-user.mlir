// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-infer-shapes | FileCheck %s

func.func @same_type(%a: tensor<2xf32>) -> tensor<?xf32> {
  %x = tosa.abs %a : (tensor<2xf32>) -> tensor<?xf32>
  // expected-error @+1 {{when shape inference gives it the type '(tensor<2xf32>) -> tensor<?xf32>' [lower-refined-user]}}
  %r = math.exp %x : tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// Inference drops an encoding.
func.func @encoding(%a: tensor<2xf32, "sparse">) -> tensor<2xf32, "sparse"> {
  %x = tosa.abs %a : (tensor<2xf32, "sparse">) -> tensor<2xf32, "sparse">
  // expected-error-re @+1 {{when shape inference gives it{{.*}} [lower-refined-user]}}
  %r = arith.negf %x : tensor<2xf32, "sparse">
  return %r : tensor<2xf32, "sparse">
}

// -----

// CHECK-LABEL: @cast_between
// CHECK: tosa.abs {{.*}} -> tensor<2xf32>
// CHECK: math.exp
func.func @cast_between(%a: tensor<2xf32>) -> tensor<?xf32> {
  %x = tosa.abs %a : (tensor<2xf32>) -> tensor<?xf32>
  %y = tensor.cast %x : tensor<?xf32> to tensor<?xf32>
  %r = math.exp %y : tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @any_shape
// CHECK: tensor.extract {{.*}} : tensor<2xf32>
func.func @any_shape(%a: tensor<2xf32>, %i: index) {
  %x = tosa.abs %a : (tensor<2xf32>) -> tensor<?xf32>
  %e = tensor.extract %x[%i] : tensor<?xf32>
  return
}

// -----

// CHECK-LABEL: @nothing_to_refine
// CHECK: math.exp
func.func @nothing_to_refine(%a: tensor<?xf32>) -> tensor<?xf32> {
  %x = tosa.abs %a : (tensor<?xf32>) -> tensor<?xf32>
  %r = math.exp %x : tensor<?xf32>
  return %r : tensor<?xf32>
}
