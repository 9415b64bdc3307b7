// No runner here takes SPIR-V, so what that conversion would get is run on the CPU.

// RUN: harden-opt %s --verify-diagnostics --harden-remarks --harden-repair=all \
// RUN:   --harden-prepare=for=convert-tensor-to-spirv --convert-tensor-to-linalg > %t
// RUN: mlir-opt %t --one-shot-bufferize --convert-linalg-to-loops --expand-strided-metadata --convert-scf-to-cf \
// RUN:   --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner --entry-point-result=void --shared-libs=%llvm_lib/libmlir_c_runner_utils.so | FileCheck %s --match-full-lines

func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index

  // CHECK:      0
  // CHECK-NEXT: 7
  // expected-remark @+1 {{[lower-constant-storage]}}
  %sparse = arith.constant sparse<[[1]], [7]> : tensor<2xi32>
  %absent = tensor.extract %sparse[%zero] : tensor<2xi32>
  vector.print %absent : i32
  %present = tensor.extract %sparse[%one] : tensor<2xi32>
  vector.print %present : i32

  // CHECK-NEXT: -2
  // expected-remark @+1 {{[lower-constant-storage]}}
  %resource = arith.constant dense_resource<minus_two> : tensor<1xi32>
  %only = tensor.extract %resource[%zero] : tensor<1xi32>
  vector.print %only : i32

  // CHECK-NEXT: 7
  // CHECK-NEXT: -2
  // expected-remark @+1 {{[lower-result-type]}}
  %padded = tensor.pad %resource low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %present : i32
  } : tensor<1xi32> to tensor<2xi32, "tag">
  %padding = tensor.extract %padded[%zero] : tensor<2xi32, "tag">
  vector.print %padding : i32
  %kept = tensor.extract %padded[%one] : tensor<2xi32, "tag">
  vector.print %kept : i32
  return
}
{-# dialect_resources: {builtin: {minus_two: "0x04000000FEFFFFFF"}} #-}
