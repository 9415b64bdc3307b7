// RUN: harden-opt %s --one-shot-bufferize --canonicalize | FileCheck %s --check-prefix=COPY
// RUN: harden-opt %s --one-shot-bufferize --canonicalize | sed 's/memref.copy \(.*\), \(.*\) : \(.*\) to \(.*\)/linalg.copy ins(\1 : \3) outs(\2 : \4)/' \
// RUN:   | harden-opt --convert-linalg-to-affine-loops --normalize-memrefs %{finish} | %{run} | FileCheck %s --match-full-lines

// No lowering of `memref.copy` takes such a layout, so the test spells the copy as loops.

// COPY: memref.copy
// CHECK: 6
#tiled = affine_map<(i) -> (i floordiv 2, i mod 2)>
func.func @main() {
  %m = memref.alloc() : memref<8xi32, #tiled>
  affine.for %i = 0 to 8 {
    %v = arith.index_cast %i : index to i32
    affine.store %v, %m[%i] : memref<8xi32, #tiled>
  }
  %t = bufferization.to_tensor %m restrict : memref<8xi32, #tiled> to tensor<8xi32>
  %e = tensor.expand_shape %t [[0, 1]] output_shape [2, 4] : tensor<8xi32> into tensor<2x4xi32>
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %r = tensor.extract %e[%one, %two] : tensor<2x4xi32>
  vector.print %r : i32
  return
}
