//===- Layout.h - What each device holds of a tensor ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_LAYOUT_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_LAYOUT_H

#include "Support/CheckedSize.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"

#include <array>
#include <optional>
#include <string>

namespace mlir::harden {
class Checker;

/// For each dimension of a tensor, the grid axes that split it.
using SplitAxes = SmallVector<SmallVector<shard::GridAxis, 2>, 4>;

/// How one dimension is distributed. Two spellings of one distribution compare
/// equal: axes of one device are left out, as are offsets of an even split.
struct DimLayout {
  /// Returns whether every device holds the dimension and nothing else.
  bool isWhole() const { return axes.empty() && !hasHalo(); }
  bool hasHalo() const { return halo[0] != 0 || halo[1] != 0; }

  /// Returns the size of every shard, if that is one static size.
  CheckedSize getShardSize(int64_t dimSize) const;

  /// Returns whether equal shards are known not to add up to `dimSize`.
  bool leavesRemainder(int64_t dimSize) const;

  /// Returns words that can follow "is", such as "split along [0, 1]".
  std::string describe() const;

  bool operator==(const DimLayout &other) const;
  bool operator!=(const DimLayout &other) const { return !(*this == other); }

  shard::GridOp grid;
  SmallVector<shard::GridAxis, 2> axes;
  CheckedSize numShards = 1;
  std::array<int64_t, 2> halo = {0, 0};
  ArrayRef<int64_t> offsets;
  /// The operands that stand for dynamic entries of `halo` or `offsets`.
  ValueRange dynamicEntries;
  /// Whether the sharding names any axis, even one of a single device.
  bool isListed = false;
};

/// How a tensor is distributed. A layout lives as long as its checker, which
/// has one for all the annotations of a block that state the same split.
struct Layout {
  /// Returns the layout of a value that every device holds in full. It has no
  /// dimensions unless `type` is a ranked tensor.
  static const Layout *getWhole(Type type, Checker &checker);

  /// Returns the layout that `annotation` states. There is none if its sharding
  /// is not visible or is malformed, which other rules report.
  static const Layout *get(shard::ShardOp annotation, Checker &checker);

  bool isWhole() const;

  /// Returns the first dimension on which `other` differs, if any.
  std::optional<unsigned> findDifference(const Layout &other) const;

  /// Returns the type that `shard-partition` gives to a shard.
  Type getShardType() const;

  Type type;
  SmallVector<DimLayout, 4> dims;
  /// Both are null in a layout that no annotation states. The sharding is the
  /// first that was met with these entries.
  shard::ShardingOp sharding;
  shard::GridOp grid;
  /// Whether the sharding has these lists, even if they change nothing.
  bool statesHalos = false, statesOffsets = false;
  /// The sharding has neither list, leaves no elements over, and is applied to
  /// integers or floats.
  bool isPlain = false;
};

using Layouts = SmallVector<const Layout *, 4>;

/// Returns whether a sharding has halos or offsets. This is asked very often,
/// and the op's accessors build an attribute for a list that is absent.
inline bool statesMoreThanSplit(const shard::ShardingOp::Properties &entries) {
  auto hasEntries = [](DenseI64ArrayAttr list) {
    return list && !list.empty();
  };
  return hasEntries(entries.static_halo_sizes) ||
         hasEntries(entries.static_sharded_dims_offsets);
}

/// Returns the grid `name` as seen from `op`, or null.
shard::GridOp lookupGrid(Operation *op, FlatSymbolRefAttr name,
                         Checker &checker);

/// Returns whether two grids arrange the devices in the same way.
bool isSameGrid(shard::GridOp lhs, shard::GridOp rhs);

/// Returns whether `grid` has each of `axes`.
bool hasAxes(shard::GridOp grid, ArrayRef<shard::GridAxis> axes);

/// Returns the distance between two or more `offsets`, which is dynamic unless
/// they are evenly spaced.
CheckedSize getSpacing(ArrayRef<int64_t> offsets);

/// Returns `axes` as the IR spells them.
std::string formatAxes(ArrayRef<shard::GridAxis> axes);
std::string formatAxes(const SplitAxes &axes);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_LAYOUT_H
