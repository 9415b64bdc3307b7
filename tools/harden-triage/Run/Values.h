//===- Values.h - The contents of an argument or a result -------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_VALUES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_VALUES_H

#include "Run/Signature.h"
#include "mlir/IR/BuiltinAttributes.h"

#include <string>
#include <vector>

namespace mlir::harden::triage {

struct Values {
  /// Returns the number of elements, or the largest number if that overflows.
  uint64_t countElements() const;
  /// Returns the position in `shape` of element `number`.
  SmallVector<int64_t> getIndex(uint64_t number) const;

  SmallVector<int64_t> shape;
  /// The bits of each scalar, in row-major order.
  std::vector<uint64_t> scalars;
  /// Where the elements of a tensor or memref argument lie in its buffer.
  SmallVector<int64_t> strides;
  int64_t offset = 0;
};

/// Returns the strides of the identity layout.
SmallVector<int64_t> getRowMajorStrides(ArrayRef<int64_t> shape);

/// Calls `visit` with the place in a buffer of each element of `values`.
void forEachPlace(const Values &values, function_ref<void(int64_t)> visit);

/// Returns the first place that `values` has in its buffer, and one past the
/// last.
std::pair<int64_t, int64_t> getExtent(const Values &values);

/// Returns the bits of the scalar of `parameter` that is nearest to `number`.
uint64_t toBits(const Parameter &parameter, double number);
/// Returns the float that has `bits`.
double toDouble(const Parameter &parameter, uint64_t bits);

/// Returns the scalar that has `bits` as text, with as many digits as it needs.
std::string printScalar(const Parameter &parameter, uint64_t bits);

/// Returns `values` as a constant of the static `type`.
DenseElementsAttr toAttribute(const Parameter &parameter, const Values &values,
                              ShapedType type);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_VALUES_H
