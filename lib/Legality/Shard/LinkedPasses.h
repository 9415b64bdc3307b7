//===- LinkedPasses.h - How the linked Shard passes act ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_LINKEDPASSES_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_LINKEDPASSES_H

namespace mlir::harden {

/// Returns whether `shard-partition` refuses an operand whose annotation is not
/// for its users, as it does after MLIR 22.
bool partitionNeedsPairs();

/// Returns whether `shard-partition` reshards one dimension after the other, as
/// it does after MLIR 22. An axis that moves to an earlier dimension then
/// splits both for a while, which loses elements.
bool partitionReshardsByDimension();

/// Returns whether `sharding-propagation` returns at once from a function that
/// has no annotations, as it does after MLIR 22.
bool propagationSkipsUnannotated();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_LINKEDPASSES_H
