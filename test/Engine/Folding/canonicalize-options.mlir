// With each option, `canonicalize` and `harden-canonicalize` give stock's output.

// DEFINE: %{options} =
// DEFINE: %{compare} = mlir-opt %s --canonicalize="%{options}" -o %t && \
// DEFINE:   harden-opt %s --canonicalize="%{options}" | diff - %t && \
// DEFINE:   harden-opt %s --harden-canonicalize="%{options}" | diff - %t
// DEFINE: %{differs} = %{compare} && not diff %t %t.default > /dev/null

// RUN: %{compare} && cp %t %t.default
// REDEFINE: %{options} = top-down=false max-iterations=1
// RUN: %{compare}
// REDEFINE: %{options} = top-down=false max-iterations=1 max-num-rewrites=1
// RUN: %{differs}
// REDEFINE: %{options} = region-simplify=disabled
// RUN: %{differs}
// REDEFINE: %{options} = region-simplify=aggressive
// RUN: %{differs}
// REDEFINE: %{options} = max-iterations=1 max-num-rewrites=1
// RUN: %{differs}
// REDEFINE: %{options} = disable-patterns=ClampIsNoOp,ConcatOptimization
// RUN: %{differs}
// REDEFINE: %{options} = enable-patterns=ClampIsNoOp
// RUN: %{differs}
// REDEFINE: %{options} = test-convergence
// RUN: %{compare}

// RUN: not harden-opt %s --canonicalize="max-iterations=1 test-convergence"
// RUN: not harden-opt %s --harden-canonicalize="max-iterations=1 test-convergence"

func.func @patterns(%x: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %one = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %two = tosa.add %one, %one : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %four = tosa.add %two, %two : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %0 = tosa.clamp %x {min_val = -128 : i8, max_val = 127 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.concat %0 {axis = 0 : i32} : (tensor<2xi8>) -> tensor<2xi8>
  %2 = tosa.add %four, %1 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %2, %two : tensor<2xi8>, tensor<2xi8>
}

func.func private @effect()

func.func @blocks(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  call @effect() : () -> ()
  cf.br ^exit(%x : i32)
^right:
  call @effect() : () -> ()
  cf.br ^exit(%y : i32)
^exit(%unused: i32):
  return
}
