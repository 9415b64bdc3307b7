// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-reduce-transposes | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-reduce-transposes | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @reshape(
// REPAIR: %[[HIDDEN:.*]] = tosa.identity
// REPAIR: tosa.transpose %[[HIDDEN]]
func.func @reshape(%a: tensor<*xf32>) -> tensor<6x1xf32> {
  %s = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{the input has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %x = tosa.reshape %a, %s : (tensor<*xf32>, !tosa.shape<2>) -> tensor<1x6xf32>
  %r = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<1x6xf32>) -> tensor<6x1xf32>
  return %r : tensor<6x1xf32>
}

// -----

// CHECK-LABEL: @ranked
// CHECK-NOT: tosa.transpose
// CHECK: return
func.func @ranked(%a: tensor<6xf32>) -> tensor<6x1xf32> {
  %s = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %x = tosa.reshape %a, %s : (tensor<6xf32>, !tosa.shape<2>) -> tensor<1x6xf32>
  %r = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<1x6xf32>) -> tensor<6x1xf32>
  return %r : tensor<6x1xf32>
}

// -----

// The fan-in reaches an argument.
// CHECK-LABEL: @not_hoistable
// CHECK: tosa.transpose
func.func @not_hoistable(%a: tensor<*xf32>, %b: tensor<1x6xf32>) -> tensor<6x1xf32> {
  %s = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %x = tosa.reshape %a, %s : (tensor<*xf32>, !tosa.shape<2>) -> tensor<1x6xf32>
  %y = tosa.add %x, %b : (tensor<1x6xf32>, tensor<1x6xf32>) -> tensor<1x6xf32>
  %r = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<1x6xf32>) -> tensor<6x1xf32>
  return %r : tensor<6x1xf32>
}

// -----

func.func @broadcast(%x: tensor<*xf32>) -> tensor<2x3x4xf32> {
  %c = "tosa.const"() <{values = dense<1.0> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  // expected-error @+1 {{the input has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<*xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.add %0, %c : (tensor<3x4x2xf32>, tensor<1x1x2xf32>) -> tensor<3x4x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}

// -----

func.func @no_broadcast(%x: tensor<*xf32>) -> tensor<2x3x4xf32> {
  %c = "tosa.const"() <{values = dense<1.0> : tensor<3x4x2xf32>}> : () -> tensor<3x4x2xf32>
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<*xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.add %0, %c : (tensor<3x4x2xf32>, tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}
