// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-bufferization-to-memref

func.func @scalar(%m: memref<i32>) -> memref<*xi32> {
  // expected-remark @+1 {{an unranked result; repaired: cloned it with its rank [lower-buffer-scalar-clone]}}
  %r = bufferization.clone %m : memref<i32> to memref<*xi32>
  return %r : memref<*xi32>
}

// -----

func.func @list(%m: memref<2xi32>) -> memref<*xi32> {
  %r = bufferization.clone %m : memref<2xi32> to memref<*xi32>
  return %r : memref<*xi32>
}
