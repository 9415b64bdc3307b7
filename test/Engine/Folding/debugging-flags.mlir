// A flag that takes the context's action handler changes no result.

// RUN: harden-opt %s --canonicalize -o %t.plain
// RUN: FileCheck %s < %t.plain
// RUN: harden-opt %s --canonicalize --log-actions-to=%t.log | diff - %t.plain
// RUN: FileCheck %s --check-prefix=LOG < %t.log
// RUN: harden-opt %s --canonicalize --profile-actions-to=%t.json | diff - %t.plain
// RUN: harden-opt %s --canonicalize --mlir-debug-counter=apply-pattern-count=1000 | diff - %t.plain
// LOG: apply-pattern{{.*}}ConcatSliceOptimization

// CHECK-LABEL: @wrong_elements
// CHECK: %[[CONCAT:.*]] = tosa.concat
// CHECK-NEXT: tosa.slice %[[CONCAT]]
func.func @wrong_elements(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<?xf32> {
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.slice %0, %start, %size : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @crash
// CHECK: tosa.clamp
func.func @crash(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
