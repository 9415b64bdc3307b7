// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-infer-shapes | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-infer-shapes | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @max_pool(
// REPAIR: tosa.max_pool2d {{.*}} : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
func.func @max_pool(%a: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{the input has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.max_pool2d %a {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @static_result(%a: tensor<*xf32>) -> tensor<1x2x2x1xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{the input has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.avg_pool2d %a, %zp, %zp {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

// CHECK-LABEL: @ranked_on_the_way
// CHECK: tosa.max_pool2d {{.*}} -> tensor<1x2x2x1xf32>
func.func @ranked_on_the_way(%a: tensor<1x2x2x1xf32>) -> tensor<*xf32> {
  %x = tosa.identity %a : (tensor<1x2x2x1xf32>) -> tensor<*xf32>
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @cast_first
// CHECK: tosa.max_pool2d {{.*}} -> tensor<?x?x?x?xf32>
func.func @cast_first(%a: tensor<*xf32>) -> tensor<*xf32> {
  %x = tensor.cast %a : tensor<*xf32> to tensor<?x?x?x?xf32>
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x?x?x?xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// The pass enters no region of another dialect.
// CHECK-LABEL: @foreign_region
// CHECK: tosa.max_pool2d {{.*}} -> tensor<*xf32>
func.func @foreign_region(%a: tensor<*xf32>) -> tensor<*xf32> {
  %r = scf.execute_region -> tensor<*xf32> {
    %p = tosa.max_pool2d %a {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<*xf32>
    scf.yield %p : tensor<*xf32>
  }
  return %r : tensor<*xf32>
}
