//===- SplitLinalgOp.h - A Linalg op on shards ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_SPLITLINALGOP_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_SPLITLINALGOP_H

#include "Legality/Shard/Partition.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

namespace mlir::harden {

/// A Linalg op that `shard-partition` runs on shards.
struct SplitLinalgOp {
  linalg::LinalgOp op;
  /// Of the operands, and then of the results.
  Layouts layouts;
  SmallVector<DimLayout, 4> loops;
  /// The reduction loops that name a grid axis.
  SmallVector<unsigned, 4> reductions;

  /// Returns whether several devices hold parts of one reduction.
  bool hasPartialResults() const {
    return llvm::any_of(
        reductions, [&](unsigned loop) { return !loops[loop].axes.empty(); });
  }
};

/// Binds `rule` to the Linalg ops that the pass runs on shards.
void addLinalgRule(RuleRegistry &rules, const Rule &rule,
                   LogicalResult (*check)(SplitLinalgOp &, Checker &));

/// Offers, on request, to have every device run all of `loops`.
Finding &offerToUnsplit(Finding &finding, const SplitLinalgOp &split,
                        ArrayRef<unsigned> loops);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_SPLITLINALGOP_H
