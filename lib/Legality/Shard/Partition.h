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
  /// A downstream op with a `ShardingInterface` that we know nothing about.
  Unknown,
};

constexpr StringRef matMulName = "tosa.matmul";
/// The dimension of its first operand that `tosa.matmul` sums over.
constexpr unsigned matMulReducedDim = 2;

PartitionModel getPartitionModel(Operation *op);

/// Returns whether the pass rebuilds `block`.
bool isAnnotated(Block *block, Checker &checker);

/// Returns whether the pass rebuilds `block` from the annotations that it has
/// now. It does not if `harden-legality` is told that propagation comes first.
bool isPartitioned(Block *block, Checker &checker);

/// Returns a check that runs `check` on the ops of a partitioned block.
template <typename Fn>
auto ifPartitioned(Fn check) {
  return [check](auto op, Checker &checker) -> LogicalResult {
    return isPartitioned(op->getBlock(), checker) ? check(op, checker)
                                                  : success();
  };
}

/// As `ifPartitioned`, for a fault that further annotations cannot mend.
template <typename Fn>
auto ifAnnotated(Fn check) {
  return [check](auto op, Checker &checker) -> LogicalResult {
    return isAnnotated(op->getBlock(), checker) ? check(op, checker)
                                                : success();
  };
}

/// Returns a check that runs `check` on the ops of a partitioned block that are
/// not annotations, which most of its ops are.
template <typename Fn>
auto ifRebuilt(Fn check) {
  return [check](Operation *op, Checker &checker) -> LogicalResult {
    if (isa<shard::ShardOp, shard::ShardingOp, shard::GetShardingOp>(op))
      return success();
    return ifPartitioned(check)(op, checker);
  };
}

/// Returns a check that runs `check` on the functions that have a body.
template <typename Fn>
auto ifDefinedFunction(Fn check) {
  return [check](Operation *op, Checker &checker) -> LogicalResult {
    auto function =
        op->getNumRegions() == 0 ? nullptr : dyn_cast<FunctionOpInterface>(op);
    return function && !function.isExternal() ? check(function, checker)
                                              : success();
  };
}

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

/// Returns "operand #n" or "result #n" for a position in `getLayouts(op)`.
std::string describeValue(Operation *op, unsigned position);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_PARTITION_H
