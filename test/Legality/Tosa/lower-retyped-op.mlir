// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-convert-integer-type-to-signless | FileCheck %s

func.func @clamp(%a: tensor<2xui8>) -> tensor<2xui8> {
  // expected-error-re @+1 {{min/max attributes types are incompatible{{.*}}when tosa-convert-integer-type-to-signless gives it the type{{.*}} [lower-retyped-op]}}
  %r = tosa.clamp %a {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

tosa.variable @v : tensor<2xui8>
func.func @variable() -> tensor<2xui8> {
  // expected-error-re @+1 {{require same element type{{.*}}when tosa-convert-integer-type-to-signless gives it the type{{.*}} [lower-retyped-op]}}
  %r = tosa.variable_read @v : tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

func.func @arith_constant() -> tensor<2xui8> {
  // expected-error-re @+1 {{have same type{{.*}}when tosa-convert-integer-type-to-signless gives it the type{{.*}} [lower-retyped-op]}}
  %r = arith.constant dense<1> : tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

func.func @scalar(%a: tensor<ui8>) {
  // expected-error-re @+1 {{result type matches element type{{.*}}when tosa-convert-integer-type-to-signless gives it the type{{.*}} [lower-retyped-op]}}
  %e = tensor.extract %a[] : tensor<ui8>
  return
}

// -----

func.func @payload(%a: tensor<2xui8>) -> tensor<2xui8> {
  // expected-error-re @+1 {{when tosa-convert-integer-type-to-signless gives it the type{{.*}} [lower-retyped-op]}}
  %r = linalg.copy ins(%a : tensor<2xui8>) outs(%a : tensor<2xui8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

ml_program.global private mutable @g : tensor<2xui8>
func.func @global() -> tensor<2xui8> {
  // expected-error @+1 {{it would no longer have the type of its global [lower-retyped-op]}}
  %r = ml_program.global_load @g : tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

func.func private @g(tensor<2xui8>) -> tensor<2xui8>
func.func @function_value() {
  // expected-error @+1 {{the signature of the function that it names changes [lower-retyped-op]}}
  %f = func.constant @g : (tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

// CHECK-LABEL: @call
// CHECK: (tensor<2xi8>) -> tensor<2xi8>
func.func private @g(tensor<2xui8>) -> tensor<2xui8>
func.func @call(%a: tensor<2xui8>) -> tensor<2xui8> {
  %r = call @g(%a) : (tensor<2xui8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @regions
// CHECK: dense<[1, -56]>
// CHECK: tosa.add {{.*}} -> tensor<2xi8>
func.func @regions(%c: tensor<i1>, %a: tensor<2xui8>) -> tensor<2xui8> {
  %r = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<2xui8>) -> tensor<2xui8> {
^bb0(%x: tensor<2xui8>):
    %k = "tosa.const"() <{values = dense<[1, 200]> : tensor<2xui8>}> : () -> tensor<2xui8>
    %s = tosa.add %x, %k : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
    tosa.yield %s : tensor<2xui8>
  } else {
^bb0(%x: tensor<2xui8>):
    tosa.yield %x : tensor<2xui8>
  }
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @foreign_loop
// CHECK: scf.yield {{.*}} : tensor<2xi8>
func.func @foreign_loop(%a: tensor<2xui8>, %n: index) -> tensor<2xui8> {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> tensor<2xui8> {
    scf.yield %x : tensor<2xui8>
  }
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @signless_variable
// CHECK: tosa.variable_read
tosa.variable @v : tensor<2xi8>
func.func @signless_variable() -> tensor<2xi8> {
  %r = tosa.variable_read @v : tensor<2xi8>
  return %r : tensor<2xi8>
}
