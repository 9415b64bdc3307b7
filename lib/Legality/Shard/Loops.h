//===- Loops.h - How the loops of an op are split ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_LOOPS_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_LOOPS_H

#include "Legality/Shard/Annotate.h"

namespace mlir::harden {

/// Returns an indexing map for each operand and then each result of `op`, or
/// nothing unless its `ShardingInterface` gives projected permutations.
SmallVector<AffineMap> getLoopMaps(Operation *op);

/// One dimension of an operand or a result.
struct Place {
  unsigned position = 0, dim = 0;
  const DimLayout *layout = nullptr;
};

/// Two places that are split in ways that do not go together.
struct Conflict {
  Place first, second;
  bool onOneLoop;
};

/// Looks for a loop whose dimensions are split differently, or for two loops
/// that compete for devices. With `broadcasts`, a whole dimension of size 1
/// goes with any other.
std::optional<Conflict> findConflict(ArrayRef<const Layout *> layouts,
                                     ArrayRef<AffineMap> maps, bool broadcasts);

/// A split of the loops of an op that has no conflict.
class LoopSplit {
public:
  /// Takes what fits from the annotations of the operands, and then from those
  /// of the results. If none splits anything, the op is whole on `fallback`.
  LoopSplit(Operation *op, FlatSymbolRefAttr fallback);

  /// Has every device run all of `loop`.
  void unsplit(unsigned loop);

  /// Returns the split of an operand or, past those, of a result.
  Split getSplit(unsigned position) const;

  /// Reshards the operands to this split, and the results from it.
  void apply(RewriterBase &rewriter) const;

private:
  void take(shard::ShardOp annotation, AffineMap map);

  Operation *op;
  SmallVector<AffineMap> maps;
  /// It has a list of axes for each loop.
  Split loops;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_LOOPS_H
