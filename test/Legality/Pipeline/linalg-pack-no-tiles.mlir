// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks 

func.func @unpadded(%s: tensor<0xf32>, %d: tensor<0x?xf32>, %n: index, %v: f32) -> tensor<0x?xf32> {
  // expected-error @+1 {{has 0 tiles of an unknown size along dimension 0 [linalg-pack-no-tiles]}}
  %r = linalg.pack %s inner_dims_pos = [0] inner_tiles = [%n] into %d : tensor<0xf32> -> tensor<0x?xf32>
  return %r : tensor<0x?xf32>
}

// -----

func.func @padded(%s: tensor<0xf32>, %d: tensor<0x?xf32>, %n: index, %v: f32) -> tensor<0x?xf32> {
  %r = linalg.pack %s padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [%n] into %d : tensor<0xf32> -> tensor<0x?xf32>
  return %r : tensor<0x?xf32>
}
