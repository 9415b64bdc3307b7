//===- Partition.h - How shard-partition reads a function -------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass rebuilds each block of a function that has a `shard.shard` directly
// in it, and leaves the other blocks alone. It takes the layout of an operand
// from the annotation that defines it, and the layout of a result or an
// argument from an annotation that uses it.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_PARTITION_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_PARTITION_H

#include "Legality/Shard/Layout.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::harden {

/// What the pass does with an op.
enum class PartitionModel {
  /// `shard.shard`, `shard.sharding` and `shard.get_sharding`, which it reads.
  Annotation,
  /// Copied with its result types, so the results are whole.
  Copied,
  /// Returns its operands, whatever their layout.
  Return,
  /// A TOSA op that is copied with the result types of a shard.
  Elementwise,
  /// A Linalg op: as `Elementwise`, with an all-reduce for a split reduction.
  Structured,
  /// `tosa.matmul`, which is treated like a Linalg op.
  MatMul,
  /// A dense `arith.constant`, which is resized.
  Constant,
  /// `tensor.empty` and `tensor.splat`.
  Creator,
  /// A downstream op with a `ShardingInterface` of its own.
  Unknown,
};

constexpr StringRef matMulName = "tosa.matmul";
/// The dimension of its first operand that `tosa.matmul` sums over.
constexpr unsigned matMulReducedDim = 2;

PartitionModel getPartitionModel(Operation *op);

/// Returns whether the pass runs `op` on shards, loop by loop.
bool hasLoops(Operation *op);

/// Returns whether the pass rebuilds `block`.
bool isPartitioned(Block *block, Checker &checker);

/// Returns the first grid that an annotation of a partitioned `block` names, or
/// null. A repair replicates a tensor on it.
FlatSymbolRefAttr getFirstGrid(Block *block, Checker &checker);

/// Starts to bind `rule` to the ops of the blocks that the pass rebuilds. It
/// skips the plain ones, which "PartitionFilter.cpp" has to know it accepts.
RuleBinder addPartitionRule(RuleRegistry &rules, const Rule &rule);

/// Binds `rule` to the functions that have a body.
void addPartitionRule(RuleRegistry &rules, const Rule &rule,
                      LogicalResult (*check)(FunctionOpInterface, Checker &));

/// Returns whether the pass gets from one layout without halos or offsets to
/// another, with at most one collective.
bool isOneStep(const Layout &from, const Layout &to);

/// Checks an op of the `Unknown` model, by trying its `partition`.
LogicalResult checkUnknownModel(Operation *op, Checker &checker);

/// Returns the repair for a function in which a pass has nothing to do.
Repair skipUnannotated(bool isOnRequest);

/// Returns whether `type` has a dimension that could be split.
bool isShardable(Type type);

/// Returns whether anything reads the elements of what `annotation` yields.
bool isUsedAsData(shard::ShardOp annotation);

/// Returns the annotation from which the pass takes the layout of `value`, or
/// null: its definition, the only user of a result, or the first user of an
/// argument.
shard::ShardOp getAnnotation(Value value);

/// Returns the layout that the pass takes `value` to have. A value with no
/// annotation is whole.
const Layout *getLayout(Value value, Checker &checker);

/// Returns the layouts of the operands of `op` and then those of its results,
/// or nothing if one of them cannot be read.
Layouts getLayouts(Operation *op, Checker &checker);

/// Returns whether every device holds all of each tensor.
bool areWhole(ArrayRef<const Layout *> layouts);

/// Returns whether a tensor has no annotation, which other rules report.
bool lackAnnotation(ArrayRef<const Layout *> layouts);

/// Returns the position of an unranked tensor among `layouts`, if any.
std::optional<unsigned> findUnranked(ArrayRef<const Layout *> layouts);

/// Returns "operand #n" or "result #n" for a position in `getLayouts(op)`.
std::string describeValue(Operation *op, unsigned position);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_PARTITION_H
