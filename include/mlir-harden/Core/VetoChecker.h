//===- VetoChecker.h - The argument of a veto -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_VETOCHECKER_H
#define MLIR_HARDEN_CORE_VETOCHECKER_H

#include "mlir-harden/Core/Checker.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::harden {

/// The argument of a veto. A finding has the rewrite skipped, and becomes a
/// remark.
///
/// The IR changes between two calls of a veto. Its caches may outlast a call,
/// but never the run of a pass. Outside any pass, the pass's name and options
/// are empty and the root is the top-level op.
class VetoChecker : public Checker {
public:
  /// Returns the op that defines `value`, if it is an `OpT`.
  template <typename OpT>
  OpT getProducer(Value value) {
    return value.getDefiningOp<OpT>();
  }

  /// Returns the constant that the rewrite takes `value` for, if it is an
  /// `AttrT`. A fold may be given one that the IR does not show, as by `sccp`.
  template <typename AttrT = Attribute>
  AttrT getConstant(Value value) {
    return dyn_cast_if_present<AttrT>(getConstantAttr(value));
  }

  /// Returns what the fold has produced, to a check that runs after it.
  virtual ArrayRef<OpFoldResult> getFoldResults() const = 0;

private:
  virtual Attribute getConstantAttr(Value value) = 0;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_VETOCHECKER_H
