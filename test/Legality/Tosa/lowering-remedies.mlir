// Each input is refused with a remedy that is a pass, and lowers after it.

// RUN: split-file %s %t
// DEFINE: %{lower} = tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor
// DEFINE: %{opt} = harden-opt --harden-repair=none --split-input-file

// RUN: not %{opt} %t/shapes.mlir --pass-pipeline='builtin.module(func.func(%{lower}))' 2>&1 | FileCheck %s --check-prefix=SHAPES
// RUN: %{opt} %t/shapes.mlir --pass-pipeline='builtin.module(func.func(tosa-infer-shapes,%{lower}))' | FileCheck %s
// SHAPES-COUNT-2: note: run tosa-infer-shapes first

// RUN: not %{opt} %t/named.mlir --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' 2>&1 | FileCheck %s --check-prefix=NAMED
// RUN: %{opt} %t/named.mlir --pass-pipeline='builtin.module(func.func(%{lower}))' | FileCheck %s
// NAMED: note: run tosa-to-linalg-named first

// RUN: not %{opt} %t/branch.mlir --pass-pipeline='builtin.module(func.func(%{lower}))' 2>&1 | FileCheck %s --check-prefix=BRANCH
// RUN: %{opt} %t/branch.mlir --pass-pipeline='builtin.module(func.func(tosa-to-scf,%{lower}))' | FileCheck %s
// BRANCH: note: run tosa-to-scf first

// RUN: not %{opt} %t/variable.mlir --pass-pipeline='builtin.module(func.func(%{lower}))' 2>&1 | FileCheck %s --check-prefix=VARIABLE
// RUN: %{opt} %t/variable.mlir --pass-pipeline='builtin.module(tosa-to-mlprogram,func.func(%{lower}))' | FileCheck %s
// VARIABLE: note: run tosa-to-mlprogram first

// RUN: not %{opt} %t/transposed.mlir --pass-pipeline='builtin.module(func.func(%{lower}))' 2>&1 | FileCheck %s --check-prefix=TRANSPOSED
// RUN: %{opt} %t/transposed.mlir --pass-pipeline='builtin.module(func.func(tosa-optional-decompositions,%{lower}))' | FileCheck %s
// TRANSPOSED: note: give it static shapes, and run tosa-optional-decompositions and tosa-to-linalg-named first

// CHECK: func.func
// CHECK-NOT: = tosa.{{[abd-z]|con[cdv]}}

//--- shapes.mlir
func.func @unranked_operand(%a: tensor<2x3xi32>) -> tensor<2xi32> {
  %0 = tosa.abs %a : (tensor<2x3xi32>) -> tensor<*xi32>
  %1 = tosa.argmax %0 {axis = 1 : i32} : (tensor<*xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

func.func @unranked_result(%a: tensor<2xf32>) -> tensor<*xf32> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

//--- named.mlir
func.func @transpose(%a: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

//--- branch.mlir
func.func @branch(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %b : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

//--- variable.mlir
tosa.variable @v = dense<1.0> : tensor<2xf32>
func.func @read() -> tensor<2xf32> {
  %0 = tosa.variable_read @v : tensor<2xf32>
  return %0 : tensor<2xf32>
}

//--- transposed.mlir
func.func @transposed(%a: tensor<1x4x4x2xf32>, %w: tensor<3x2x2x2xf32>, %b: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %a, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %0 : tensor<1x5x5x3xf32>
}
