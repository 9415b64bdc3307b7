//===- DeviceGroup.h - The devices of a collective --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `convert-to-llvm` lowers no MPI collective but the all-reduce, and no call
// that does not block. So the repairs exchange data between pairs of ranks.
// They split no communicator, as the MPI dialect cannot free one again.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_DEVICEGROUP_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_DEVICEGROUP_H

#include "Legality/Shard/MPIBuilder.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"

namespace mlir::harden {
class RuleBinder;

/// The devices that differ from one of them along some grid axes alone. Their
/// positions count along those axes, the last one fastest.
class DeviceGroup {
public:
  /// Returns whether `axes` make groups of a grid whose devices MPI can number.
  static bool exists(ArrayRef<int64_t> gridShape,
                     ArrayRef<shard::GridAxis> axes);

  /// The group of the device with the linear index `rank`.
  DeviceGroup(MPIBuilder &builder, ArrayRef<int64_t> gridShape,
              ArrayRef<shard::GridAxis> axes, Value rank);

  int64_t getSize() const { return size; }
  Value getOwnPosition() const { return ownPosition; }
  Value getRank(Value position) const;

  /// Returns the part of a dimension of size `total` that falls to `position`.
  /// Each axis in turn divides the part so far, and gives what is left over to
  /// its last devices. So slicing along two axes is slicing along each.
  Extent getShare(Value total, Value position) const;

  /// Copies `getSource(peer)` to each `peer` of the group, which stores it in
  /// the buffer that its own `getTarget` gives for this device's position.
  void exchange(function_ref<Value(Value)> getSource,
                function_ref<Value(Value)> getTarget) const;

  /// Builds `send` and `receive`, in that order if `sendsFirst`.
  void takeTurns(Value sendsFirst, function_ref<void()> send,
                 function_ref<void()> receive) const;

private:
  struct Axis {
    int64_t size;
    /// The distance between two neighbors, in ranks and in positions.
    int64_t rankStride, positionStride;
  };

  Value getCoordinate(Value position, const Axis &axis) const;

  MPIBuilder &b;
  /// The axes that have more than one device.
  SmallVector<Axis, 2> axes;
  int64_t size = 1;
  Value firstRank, ownPosition;
};

/// Has `binder` run before `convert-shard-to-mpi`, with repairs that lower ops.
RuleBinder lowersToMPI(RuleBinder binder);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_DEVICEGROUP_H
