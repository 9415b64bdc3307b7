//===- Assertions.h - Writing checks for run time ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_ASSERTIONS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_ASSERTIONS_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace mlir::harden::triage {

/// Writes assertions before an op. Those on constants are decided at once.
class AssertionWriter {
public:
  using Predicate = arith::CmpIPredicate;

  explicit AssertionWriter(Operation *op) : b(op->getLoc(), op) {}

  OpFoldResult number(int64_t value) { return b.getIndexAttr(value); }
  /// Returns `value`, as a constant of the type of `like` if it is a number.
  Value materialize(OpFoldResult value, OpFoldResult like = {});
  template <typename OpT>
  OpFoldResult apply(OpFoldResult left, OpFoldResult right) {
    Value first = materialize(left, right), second = materialize(right, left);
    return b.createOrFold<OpT>(first, second);
  }
  OpFoldResult getSize(Value shaped, int64_t dim);
  OpFoldResult countElements(Value shaped);

  void require(OpFoldResult left, Predicate predicate, OpFoldResult right,
               StringRef message);
  void requireEqual(OpFoldResult left, OpFoldResult right) {
    require(left, Predicate::eq, right, "sizes that do not fit");
  }
  void requireSizes(ArrayRef<OpFoldResult> sizes);
  /// Requires that `index` is in [0, bound).
  void requireBelow(OpFoldResult index, OpFoldResult bound);

protected:
  ImplicitLocOpBuilder b;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_ASSERTIONS_H
