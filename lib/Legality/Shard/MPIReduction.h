//===- MPIReduction.h - Lower reductions to MPI -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIREDUCTION_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIREDUCTION_H

#include "mlir/Dialect/Shard/IR/ShardOps.h"

namespace mlir::harden {
class MPIBuilder;

/// Returns whether elements of type `from` have a value of type `to`.
bool canConvertElements(Type from, Type to);

/// Returns whether a reduction of `kind` means something for `element`.
bool canReduce(shard::ReductionKind kind, Type element);

/// Returns whether a new buffer can have `type`. Any tensor type will do.
bool canAllocate(Type type);

/// Replaces `op`, for which the three above hold.
void lowerToMPI(shard::AllReduceOp op, ArrayRef<int64_t> gridShape,
                RewriterBase &rewriter);
void lowerToMPI(shard::ReduceScatterOp op, ArrayRef<int64_t> gridShape,
                RewriterBase &rewriter);

/// Returns the contents of a new plain `buffer` as a value of `type`.
Value toResult(MPIBuilder &b, Value buffer, Type type);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIREDUCTION_H
