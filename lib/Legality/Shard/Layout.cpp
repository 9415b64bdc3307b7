//===- Layout.cpp - What each device holds of a tensor --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Layout.h"
#include "Dialect/Shard/Grid.h"
#include "mlir-harden/Core/Checker.h"
#include "llvm/Support/InterleavedRange.h"

#include <forward_list>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

//===----------------------------------------------------------------------===//
// Grids
//===----------------------------------------------------------------------===//

GridOp harden::lookupGrid(Operation *op, FlatSymbolRefAttr name,
                          Checker &checker) {
  return dyn_cast_or_null<GridOp>(checker.lookupSymbol(op, name.getAttr()));
}

bool harden::isSameGrid(GridOp lhs, GridOp rhs) {
  return lhs == rhs || (lhs && rhs && lhs.getShape() == rhs.getShape() &&
                        ShapedType::isStaticShape(lhs.getShape()));
}

bool harden::hasAxes(GridOp grid, ArrayRef<GridAxis> axes) {
  return llvm::all_of(
      axes, [&](GridAxis axis) { return axis >= 0 && axis < grid.getRank(); });
}

std::string harden::formatAxes(ArrayRef<GridAxis> axes) {
  return llvm::interleaved_array(axes).str();
}

std::string harden::formatAxes(const SplitAxes &axes) {
  SmallVector<std::string> lists;
  for (ArrayRef<GridAxis> list : axes)
    lists.push_back(formatAxes(list));
  while (lists.size() > 1 && lists.back() == "[]")
    lists.pop_back();
  return llvm::interleaved_array(lists).str();
}

//===----------------------------------------------------------------------===//
// DimLayout
//===----------------------------------------------------------------------===//

CheckedSize harden::getSpacing(ArrayRef<int64_t> offsets) {
  CheckedSize spacing = CheckedSize(offsets[1]) - offsets[0];
  for (auto [begin, end] : llvm::zip(offsets, offsets.drop_front()))
    if ((CheckedSize(end) - begin).get() != spacing.get())
      return CheckedSize::dynamic();
  return spacing;
}

CheckedSize DimLayout::getShardSize(int64_t dimSize) const {
  if (!offsets.empty() || ShapedType::isDynamic(dimSize) ||
      !numShards.isStatic())
    return CheckedSize::dynamic();
  return CheckedSize(dimSize / numShards.get()) + halo[0] + halo[1];
}

bool DimLayout::leavesRemainder(int64_t dimSize) const {
  return ShapedType::isStatic(dimSize) && numShards.isStatic() &&
         dimSize % numShards.get() != 0;
}

static std::string formatSizes(ArrayRef<int64_t> sizes) {
  auto format = [](int64_t size) {
    return ShapedType::isDynamic(size) ? "?" : std::to_string(size);
  };
  return llvm::interleaved_array(llvm::map_to_vector(sizes, format)).str();
}

std::string DimLayout::describe() const {
  std::string text = "not split";
  if (!axes.empty())
    text = ("split along " + formatAxes(axes) + " of @" +
            GridOp(grid).getSymName())
               .str();
  if (hasHalo())
    text += " with halos " + formatSizes(halo);
  if (!offsets.empty())
    text += " at offsets " + formatSizes(offsets);
  return text;
}

bool DimLayout::operator==(const DimLayout &other) const {
  return axes == other.axes && halo == other.halo && offsets == other.offsets &&
         llvm::equal(dynamicEntries, other.dynamicEntries) &&
         (axes.empty() || isSameGrid(grid, other.grid));
}

//===----------------------------------------------------------------------===//
// Layout
//===----------------------------------------------------------------------===//

namespace {
/// Hands out a list of static and dynamic entries, one dimension at a time.
struct EntryReader {
  /// Takes `count` entries, or none if there are too few. Their operands go to
  /// `dim`.
  ArrayRef<int64_t> take(size_t count, DimLayout &dim) {
    ArrayRef<int64_t> taken = entries.take_front(count);
    size_t numDynamic = llvm::count(taken, ShapedType::kDynamic);
    if (taken.size() != count || numDynamic > operands.size())
      return {};
    dim.dynamicEntries = operands.take_front(numDynamic);
    entries = entries.drop_front(count);
    operands = operands.drop_front(numDynamic);
    return taken;
  }

  ArrayRef<int64_t> entries;
  ValueRange operands;
};

struct LayoutCache {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LayoutCache)

  const Layout *save(std::optional<Layout> layout) {
    return layout ? &all.emplace_front(std::move(*layout)) : nullptr;
  }

  std::forward_list<Layout> all;
  /// By the sharding, if it has halos or offsets, and the type. The sharding is
  /// null for a whole tensor.
  llvm::SmallDenseMap<std::pair<Value, Type>, const Layout *, 4> byValue;
  /// By the name of the grid, the split axes and the type. They hold for the
  /// annotations of one block, as a name may mean another grid elsewhere.
  llvm::SmallDenseMap<std::tuple<Attribute, Attribute, Type>, const Layout *, 8>
      bySplit;
  Block *block = nullptr;
};
} // namespace

static Layout makeWhole(Type type) {
  Layout layout;
  layout.type = type;
  if (auto tensorType = dyn_cast<RankedTensorType>(type))
    layout.dims.resize(tensorType.getRank());
  return layout;
}

static std::optional<Layout> readLayout(ShardingOp sharding, GridOp grid,
                                        Type type) {
  Layout layout = makeWhole(type);
  layout.sharding = sharding;
  layout.grid = grid;
  layout.statesHalos = !sharding.getStaticHaloSizes().empty();
  layout.statesOffsets = !sharding.getStaticShardedDimsOffsets().empty();
  auto tensorType = cast<RankedTensorType>(type);
  layout.isPlain = !layout.statesHalos && !layout.statesOffsets &&
                   tensorType.getElementType().isIntOrIndexOrFloat();

  EntryReader halos{sharding.getStaticHaloSizes(),
                    sharding.getDynamicHaloSizes()};
  EntryReader offsets{sharding.getStaticShardedDimsOffsets(),
                      sharding.getDynamicShardedDimsOffsets()};
  for (auto [index, list] : llvm::enumerate(sharding.getSplitAxes())) {
    ArrayRef<GridAxis> axes = list.asArrayRef();
    if (axes.empty())
      continue;
    if (index >= layout.dims.size() || !hasAxes(layout.grid, axes))
      return std::nullopt;

    DimLayout &dim = layout.dims[index];
    dim.isListed = true;
    dim.grid = layout.grid;
    dim.numShards = getGroupSize(axes, layout.grid.getShape());
    if (dim.numShards.overflows() || dim.numShards.get() == 0)
      return std::nullopt;
    layout.isPlain &= !dim.leavesRemainder(tensorType.getDimSize(index));
    llvm::copy_if(axes, std::back_inserter(dim.axes), [&](GridAxis axis) {
      return layout.grid.getShape()[axis] != 1;
    });

    if (layout.statesHalos) {
      ArrayRef<int64_t> sizes = halos.take(2, dim);
      if (sizes.empty())
        return std::nullopt;
      dim.halo = {sizes[0], sizes[1]};
    }
    if (layout.statesOffsets) {
      dim.offsets = offsets.take(size_t(dim.numShards.get()) + 1, dim);
      if (dim.offsets.empty())
        return std::nullopt;
      if (dim.offsets.front() == 0 && getSpacing(dim.offsets).isStatic())
        dim.offsets = {};
    }
  }
  return layout;
}

const Layout *Layout::getWhole(Type type, Checker &checker) {
  auto &cache = checker.getCache<LayoutCache>();
  const Layout *&layout = cache.byValue[{Value(), type}];
  if (!layout)
    layout = cache.save(makeWhole(type));
  return layout;
}

const Layout *Layout::get(ShardOp annotation, Checker &checker) {
  auto sharding = annotation.getSharding().getDefiningOp<ShardingOp>();
  if (!sharding)
    return nullptr;
  auto &cache = checker.getCache<LayoutCache>();
  if (cache.block != annotation->getBlock()) {
    cache.block = annotation->getBlock();
    cache.bySplit.clear();
  }

  Type type = annotation->getResult(0).getType();
  const ShardingOp::Properties &entries = sharding.getProperties();
  const Layout *&layout =
      statesMoreThanSplit(entries)
          ? cache.byValue[{sharding, type}]
          : cache.bySplit[{entries.grid, entries.split_axes, type}];
  if (!layout)
    if (GridOp grid = lookupGrid(sharding, entries.grid, checker))
      layout = cache.save(readLayout(sharding, grid, type));
  return layout;
}

bool Layout::isWhole() const {
  return llvm::all_of(dims, [](const DimLayout &dim) { return dim.isWhole(); });
}

std::optional<unsigned> Layout::findDifference(const Layout &other) const {
  if (this == &other)
    return std::nullopt;
  for (auto [index, dim, otherDim] : llvm::enumerate(dims, other.dims))
    if (dim != otherDim)
      return index;
  return std::nullopt;
}

Type Layout::getShardType() const {
  ShardingOp op = sharding;
  if (!op || !isa<RankedTensorType>(type))
    return type;
  // Upstream asserts that a split is even, and that the shard has a size.
  SmallVector<int64_t> shape(cast<ShapedType>(type).getShape());
  for (auto [size, dim] : llvm::zip(shape, dims)) {
    if (dim.getShardSize(size).overflows())
      size = ShapedType::kDynamic;
    else if (!statesOffsets && dim.leavesRemainder(size))
      size -= size % dim.numShards.get();
  }
  // It would index the shape with any empty list past the rank.
  return shardType(
      cast<ShapedType>(type).clone(shape), grid,
      Sharding::get(op.getGridAttr(),
                    op.getSplitAxes().getAxes().take_front(dims.size()),
                    op.getStaticHaloSizes(), op.getStaticShardedDimsOffsets()));
}
