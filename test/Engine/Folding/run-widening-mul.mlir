// However its constant arrives and whichever pass folds, 100 * 100 is 10000.

// RUN: harden-opt %s --canonicalize | %{compile} | %{run} | FileCheck %s
// RUN: harden-opt %s --sccp | %{compile} | %{run} | FileCheck %s
// RUN: harden-opt %s --inline | %{compile} | %{run} | FileCheck %s
// RUN: harden-opt %s --tosa-layerwise-constant-fold | %{compile} | %{run} | FileCheck %s
// RUN: harden-opt %s --tosa-to-linalg-pipeline | sed 's/attributes {tosa.target_env.*}//' | %{compile} | %{run} | FileCheck %s
// RUN: harden-opt %s --canonicalize=max-num-rewrites=1000 | %{compile} | %{run} | FileCheck %s

// This pass has no pattern for these ops, and only folds them.
// RUN: harden-opt %s --fold-tensor-subset-ops | %{compile} | %{run} | FileCheck %s

// CHECK-COUNT-6: [10000, 10000]

// RUN: mlir-opt %s --inline --canonicalize | %{compile} | %{run} | FileCheck %s --check-prefix=STOCK
// STOCK-COUNT-5: [16, 16]

func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"})

func.func private @direct() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @reshape() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<100> : tensor<1x2xi8>}> : () -> tensor<1x2xi8>
  %shape = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %a = tosa.reshape %c, %shape : (tensor<1x2xi8>, !tosa.shape<1>) -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @square(%a: tensor<2xi8>) -> tensor<2xi32> {
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @argument() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %r = call @square(%a) : (tensor<2xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @hundred() -> tensor<2xi8> {
  %a = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  return %a : tensor<2xi8>
}

func.func private @result() -> tensor<2xi32> {
  %a = call @hundred() : () -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @branch() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %true = arith.constant true
  %a = scf.if %true -> tensor<2xi8> {
    scf.yield %c : tensor<2xi8>
  } else {
    %other = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
    scf.yield %other : tensor<2xi8>
  }
  cf.br ^next(%a : tensor<2xi8>)
^next(%b: tensor<2xi8>):
  %r = tosa.mul %b, %b, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// Only a pattern of tosa-layerwise-constant-fold makes this constant.
func.func private @pattern() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<[[100, 1], [2, 100]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %max = tosa.reduce_max %c {axis = 0 : i32} : (tensor<2x2xi8>) -> tensor<1x2xi8>
  %shape = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %a = tosa.reshape %max, %shape : (tensor<1x2xi8>, !tosa.shape<1>) -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func private @print(%x: tensor<2xi32>) {
  %0 = tensor.cast %x : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%0) : (tensor<*xi32>) -> ()
  return
}

func.func @main() {
  %0 = call @direct() : () -> tensor<2xi32>
  call @print(%0) : (tensor<2xi32>) -> ()
  %1 = call @reshape() : () -> tensor<2xi32>
  call @print(%1) : (tensor<2xi32>) -> ()
  %2 = call @argument() : () -> tensor<2xi32>
  call @print(%2) : (tensor<2xi32>) -> ()
  %3 = call @result() : () -> tensor<2xi32>
  call @print(%3) : (tensor<2xi32>) -> ()
  %4 = call @branch() : () -> tensor<2xi32>
  call @print(%4) : (tensor<2xi32>) -> ()
  %5 = call @pattern() : () -> tensor<2xi32>
  call @print(%5) : (tensor<2xi32>) -> ()
  return
}
