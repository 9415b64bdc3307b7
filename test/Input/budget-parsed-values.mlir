// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @huge_type(%a: f32) {
  // expected-error @+1 {{the parser would make room for 1000000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
  %0 = tensor.from_elements %a : tensor<1000000000xf32>
  return
}

// -----

!huge = tensor<100000 x 100000 x f32>
!same = !huge
func.func @alias_and_attributes(%a: f32) {
  %0 = tensor.from_elements %a, // comment
    // expected-error @+1 {{10000000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
    %a {note = {size = 1 : i32}} : !same
  return
}

// -----

func.func @vector(%v: vector<4000000000xf32>) {
  // expected-error @+1 {{4000000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
  %0 = vector.to_elements %v : vector<4000000000xf32>
  return
}

// -----

func.func @result_number() -> f32 {
  // expected-error @+1 {{4000000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
  return %x#4000000000 : f32
}

// -----

// tensor.from_elements %a : tensor<1000000000xf32>
func.func @huge_types_nearby(%a: f32) -> tensor<1000000000xf32> {
  %0 = tensor.from_elements %a {like = dense<0> : tensor<1000000000xi8>} : tensor<1xf32>
  %1 = tensor.splat %a {was = "tensor.from_elements %a : tensor<1000000000xf32>"} : tensor<1000000000xf32>
  return %1 : tensor<1000000000xf32>
}

// -----

// expected-error @+1 {{4000000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
%0 = arith.negf %x#4000000000 : f32

// -----

// expected-error @+1 {{20000000 values, over the limit of 16777216; raise it with --harden-limit=budget-parsed-values=<n> [budget-parsed-values]}}
%0 = arith.addf %x#10000000, %y#10000000 : f32
