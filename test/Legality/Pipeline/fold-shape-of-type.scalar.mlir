// RUN: harden-opt %s --verify-diagnostics --harden-remarks --canonicalize=top-down=false

// From the top, the shape would become a constant first.
func.func @scalar(%t: tensor<f32>, %i: index) -> index {
  %s = shape.shape_of %t : tensor<f32> -> tensor<?xindex>
  // expected-remark @+1 {{would become a 'tensor.dim' of 'tensor<f32>' [fold-shape-of-type]}}
  %r = tensor.extract %s[%i] : tensor<?xindex>
  return %r : index
}
