// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --buffer-deallocation-pipeline

func.func @masked(%m: memref<?x?xf32>, %i: index, %v: f32, %mask: vector<2x4xi1>) -> vector<2x4xf32> {
  // expected-error @+1 {{holds an op on a buffer [lower-vector-masked-buffer]}}
  %r = vector.mask %mask { vector.transfer_read %m[%i, %i], %v : memref<?x?xf32>, vector<2x4xf32> } : vector<2x4xi1> -> vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// -----

func.func @mask_operand(%m: memref<?x?xf32>, %i: index, %v: f32, %mask: vector<2x4xi1>) -> vector<2x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %v, %mask : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
