// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @quantized(%t: tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>, %i: index, %pad: !quant.uniform<i8:f32, 5.000000e-01>) -> vector<4xi8> {
  // expected-error @+1 {{element type '!quant.uniform<i8:f32, 5.000000e-01>' has no size [vector-transfer-element-size]}}
  %0 = vector.transfer_read %t[%i], %pad {permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [true]} : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>, vector<4xi8>
  return %0 : vector<4xi8>
}

// -----

func.func @no_bits(%t: tensor<4xi0>, %i: index, %v: vector<4xi8>) -> tensor<4xi0> {
  // expected-error @+1 {{element type 'i0' has no size [vector-transfer-element-size]}}
  %0 = vector.transfer_write %v, %t[%i] : vector<4xi8>, tensor<4xi0>
  return %0 : tensor<4xi0>
}

// -----

func.func @scalar_vectors(%t: tensor<4xvector<f32>>, %i: index, %pad: vector<f32>) -> vector<4xf32> {
  // expected-error @+1 {{'vector<f32>' has no last dimension [vector-transfer-element-size]}}
  %0 = vector.transfer_read %t[%i], %pad {permutation_map = affine_map<(d0) -> ()>, in_bounds = []} : tensor<4xvector<f32>>, vector<4xf32>
  return %0 : vector<4xf32>
}

// -----

func.func @indices(%t: tensor<4xindex>, %i: index, %pad: index) -> vector<4xindex> {
  %0 = vector.transfer_read %t[%i], %pad {permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [true]} : tensor<4xindex>, vector<4xindex>
  return %0 : vector<4xindex>
}

// -----

func.func @one_bit(%t: tensor<4xi1>, %i: index, %v: vector<4xi8>) -> tensor<4xi1> {
  %0 = vector.transfer_write %v, %t[%i] : vector<4xi8>, tensor<4xi1>
  return %0 : tensor<4xi1>
}

// -----

func.func @vectors(%t: tensor<4xvector<4xf32>>, %i: index, %pad: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.transfer_read %t[%i], %pad {permutation_map = affine_map<(d0) -> ()>, in_bounds = []} : tensor<4xvector<4xf32>>, vector<4xf32>
  return %0 : vector<4xf32>
}
