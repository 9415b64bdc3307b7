//===- Propagation.h - What sharding-propagation reads ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_PROPAGATION_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_PROPAGATION_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"

#include <string>

namespace mlir::harden {

/// Returns whether propagation stops at `op` for a sharding, or to fail.
bool isVisitedByPropagation(Operation *op);

/// Returns whether propagation reads the sharding of `op`.
bool isReadByPropagation(shard::ShardOp op);

/// Returns false only if no sharding can make propagation go wrong at `op`.
bool isSuspectInPropagation(Operation *op, Checker &checker);

/// Binds `rule` to the suspect ops.
void addPropagationRule(RuleRegistry &rules, const Rule &rule, CheckFn check);

/// Returns whether `value` is a scalar that propagation would annotate.
bool isVariableScalar(Value value);

/// Returns whether `result` has other uses beside an annotation that is meant
/// for its definition.
bool isSharedResult(Value result);

/// Returns the operands of `op` that no loop runs over and that have or may get
/// an annotation, unless `op` is sure to get its grid from another. Propagation
/// takes such an annotation for a sharding that has no grid.
SmallVector<OpOperand *> findGridlessOperands(Operation *op);

/// Whether propagation goes wrong at an op depends on the sharding that reaches
/// the op, which only the pass can tell. A trial is its run on a copy of the
/// function, in which the operands that it could crash on have stand-ins.
class PropagationTrial {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PropagationTrial)

  /// Returns the trial of the function around `op`.
  static const PropagationTrial &get(Operation *op, Checker &checker);

  /// Has no trial made of `function`, as that would crash or take too long.
  static void cancel(Operation *function, Checker &checker);

  /// Returns what has become of `op`. That is null if the trial was cancelled,
  /// and a check must then assume the worst.
  Operation *getCopy(Operation *op) const { return copies.lookupOrNull(op); }

  /// Returns the first error that the pass has printed about a suspect op.
  std::string getError(Operation *op) const { return errors.lookup(op); }

  /// Returns whether the pass ends in an error of its own.
  bool fails() const { return hasFailed; }

private:
  void run(Checker &checker);

  Operation *function = nullptr;
  OwningOpRef<Operation *> copy;
  IRMapping copies;
  DenseMap<Operation *, std::string> errors;
  bool hasFailed = false;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_PROPAGATION_H
