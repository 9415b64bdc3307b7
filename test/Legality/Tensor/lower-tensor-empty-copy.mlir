// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

func.func @pad_at_the_end(%x: tensor<0xf32>, %v: f32) -> tensor<2xf32> {
  // expected-error @+1 {{input 'tensor<0xf32>' starts at the end of dimension 0 of the result [lower-tensor-empty-copy]}}
  %r = tensor.pad %x low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<0xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @pad_other_dimension(%x: tensor<0x2xf32>, %v: f32) -> tensor<0x3xf32> {
  // expected-error @+1 {{input 'tensor<0x2xf32>' starts at the end of dimension 0 of the result [lower-tensor-empty-copy]}}
  %r = tensor.pad %x low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<0x2xf32> to tensor<0x3xf32>
  return %r : tensor<0x3xf32>
}

// -----

func.func @pad_at_the_start(%x: tensor<0xf32>, %v: f32) -> tensor<2xf32> {
  %r = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<0xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @concat_last(%x: tensor<2xf32>, %y: tensor<0xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{input 'tensor<0xf32>' starts at the end of dimension 0 of the result [lower-tensor-empty-copy]}}
  %r = tensor.concat dim(0) %x, %y : (tensor<2xf32>, tensor<0xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @concat_other_dimension(%x: tensor<0x2xf32>) -> tensor<0x4xf32> {
  // expected-error @+1 {{input 'tensor<0x2xf32>' starts at the end of dimension 0 of the result [lower-tensor-empty-copy]}}
  %r = tensor.concat dim(1) %x, %x : (tensor<0x2xf32>, tensor<0x2xf32>) -> tensor<0x4xf32>
  return %r : tensor<0x4xf32>
}

// -----

func.func @concat_first(%x: tensor<2xf32>, %y: tensor<0xf32>) -> tensor<2xf32> {
  %r = tensor.concat dim(0) %y, %x : (tensor<0xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @concat_dynamic_result(%x: tensor<2xf32>, %y: tensor<0xf32>) -> tensor<?xf32> {
  %r = tensor.concat dim(0) %x, %y : (tensor<2xf32>, tensor<0xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

func.func @concat_folded_size(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  %any = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
  // expected-error @+1 {{input 'tensor<?xf32>' starts at 2 in dimension 0 of 'tensor<2xf32>' [lower-tensor-empty-copy]}}
  %r = tensor.concat dim(0) %any, %y : (tensor<?xf32>, tensor<?xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @concat_room_left(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<3xf32> {
  %any = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
  %r = tensor.concat dim(0) %any, %y : (tensor<?xf32>, tensor<?xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @negative_start(%t: tensor<8xf32>) -> tensor<?xf32> {
  %size = arith.constant -9 : index
  %0 = tensor.extract_slice %t[0] [%size] [1] : tensor<8xf32> to tensor<?xf32>
  // expected-error @+1 {{input 'tensor<8xf32>' starts at -9 in dimension 0 of 'tensor<?xf32>' [lower-tensor-empty-copy]}}
  %1 = tensor.concat dim(0) %0, %t : (tensor<?xf32>, tensor<8xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
