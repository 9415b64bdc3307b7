//===- ShardToMPIShapes.cpp - Shard shapes in MPI -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What `convert-shard-to-mpi` needs of `shard.shard_shape` and of the offsets
// of a sharding.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/Grid.h"
#include "Legality/Shard/DeviceGroup.h"
#include "Legality/Shard/Layout.h"
#include "Legality/Shard/ShardToMPI.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

static void lower(ShardShapeOp op, ArrayRef<int64_t> grid,
                  RewriterBase &rewriter) {
  MPIBuilder b(op, rewriter);
  auto sharding = op.getSharding().getDefiningOp<ShardingOp>();
  SmallVector<Value> sizes = b.getIndices(op.getDims(), op.getDimsDynamic());
  SmallVector<Value> halos = b.getIndices(sharding.getStaticHaloSizes(),
                                          sharding.getDynamicHaloSizes());
  SmallVector<Value> allOffsets =
      b.getIndices(sharding.getStaticShardedDimsOffsets(),
                   sharding.getDynamicShardedDimsOffsets());
  SmallVector<Value> device =
      b.getIndices(op.getDevice(), op.getDeviceDynamic());
  Value rank = b.index(0);
  for (auto [size, coordinate] : llvm::zip_equal(grid, device))
    rank = b.add(b.mul(rank, b.index(size)), coordinate);

  ArrayRef<Value> offsets = allOffsets;
  for (auto [index, split] :
       llvm::enumerate(getSplitDims(sharding.getSplitAxes()))) {
    DeviceGroup group(b, grid, split.axes, rank);
    Value position = group.getOwnPosition();
    Value &size = sizes[split.dim];
    if (offsets.empty()) {
      size = group.getShare(size, position).size;
    } else {
      Value table = tensor::FromElementsOp::create(
          b, offsets.take_front(group.getSize() + 1));
      offsets = offsets.drop_front(group.getSize() + 1);
      Value start = tensor::ExtractOp::create(b, table, position);
      size = b.sub(
          tensor::ExtractOp::create(b, table, b.add(position, b.index(1))),
          start);
    }
    if (!halos.empty())
      size = b.add(size, b.add(halos[2 * index], halos[2 * index + 1]));
  }
  rewriter.replaceOp(op, sizes);
}

/// Starts a finding with the lowering as its repair, which it lacks if the op
/// breaks an invariant that is turned off.
static Finding &reject(ShardShapeOp op, ShardingOp sharding, Checker &checker) {
  Finding &finding = checker.reject();
  ArrayRef<int64_t> grid = getGridShape(sharding, checker);
  SmallVector<SplitDim> splits = getSplitDims(sharding.getSplitAxes());
  size_t numOffsets = 0;
  for (auto [dim, axes] : splits) {
    if (dim >= op.getDims().size() || !DeviceGroup::exists(grid, axes))
      return finding;
    numOffsets += getGroupSize(axes, grid).get() + 1;
  }
  auto fits = [](ArrayRef<int64_t> list, size_t size) {
    return list.empty() || list.size() == size;
  };
  if (op.getDevice().size() != grid.size() ||
      op->getNumResults() != op.getDims().size() ||
      !fits(sharding.getStaticHaloSizes(), 2 * splits.size()) ||
      !fits(sharding.getStaticShardedDimsOffsets(), numOffsets))
    return finding;
  return finding.repair("computed the shape",
                        [grid](ShardShapeOp op, RewriterBase &rewriter) {
                          lower(op, grid, rewriter);
                        });
}

static LogicalResult checkAxes(ShardShapeOp op, ShardingOp sharding,
                               Checker &checker) {
  ArrayRef<int64_t> grid = getGridShape(sharding, checker);
  for (auto [dim, axes] : getSplitDims(sharding.getSplitAxes())) {
    int64_t count = getGroupSize(axes, grid).get();
    if (axes.size() < 2 || count <= 0 ||
        dim >= std::min<size_t>(op.getDims().size(), op->getNumResults()))
      continue;
    if (!sharding.getStaticShardedDimsOffsets().empty())
      return reject(op, sharding, checker)
             << "has offsets for dimension " << dim
             << ", which is split along axes " << formatAxes(axes);
    int64_t size = op.getDims()[dim];
    if (op->getResult(dim).use_empty() || count == grid[axes[0]])
      continue;
    if (ShapedType::isDynamic(size))
      return reject(op, sharding, checker)
             << "splits dimension " << dim << " of dynamic size along axes "
             << formatAxes(axes);
    if (size % count != 0)
      return checker.reject()
             << "splits dimension " << dim << " of size " << size
             << " unevenly along axes " << formatAxes(axes);
  }
  return success();
}

constexpr Rule dynamicOffsetsRule =
    Rule::precondition("lower-mpi-static-offsets")
        .summary("The sharding of a `shard.shard_shape` has static offsets.")
        .source("`convert-shard-to-mpi` puts the i64 operands into a tensor of "
                "index, which is invalid IR.")
        .remedy("make the offsets static; 'canonicalize' does so where they "
                "are constants")
        .repair("The shape is computed from the operands.")
        .nonLocal();

static LogicalResult checkDynamicOffsets(ShardShapeOp op, ShardingOp sharding,
                                         Checker &checker) {
  if (sharding.getDynamicShardedDimsOffsets().empty())
    return success();
  // The pass removes the invalid op again if nothing needs its value.
  for (auto [result, axes] :
       llvm::zip(op.getResults(), sharding.getSplitAxes()))
    if (!axes.empty() && !result.use_empty())
      return (reject(op, sharding, checker)
              << "has a sharding with dynamic offsets")
          .note(sharding.getLoc(), "defined here");
  return success();
}

constexpr Rule haloRule =
    Rule::precondition("lower-mpi-shard-shape-halo")
        .summary("The sharding of a `shard.shard_shape` has no halos.")
        .source("`convert-shard-to-mpi` gives the size without halos, whereas "
                "`shard-partition` counts them in the type of a shard, and "
                "allocates shards with the op's result.")
        .remedy("add the halo sizes to the result where you need them")
        .repair("The shape is computed with the halos.")
        .nonLocal();

static LogicalResult checkHalos(ShardShapeOp op, ShardingOp sharding,
                                Checker &checker) {
  if (llvm::all_of(sharding.getStaticHaloSizes(),
                   [](int64_t size) { return size == 0; }))
    return success();
  return reject(op, sharding, checker)
         << "gives a shape without the halos of its sharding";
}

constexpr Rule unsplitRule =
    Rule::precondition("lower-mpi-offsets-unsplit-dim")
        .summary("A sharding with offsets has no empty list in `split_axes`.")
        .source("`convert-shard-to-mpi` reads offsets for every list, and so "
                "past their end.")
        .remedy("drop empty lists at the end, and make the split dimensions "
                "the leading ones")
        .repair("Each `shard.shard_shape` of the sharding is computed, and the "
                "sharding is erased. One that has other uses stays an error.");

static std::optional<size_t> findUnsplitDim(ShardingOp op) {
  if (!op.getStaticShardedDimsOffsets().empty())
    for (auto [dim, axes] : llvm::enumerate(op.getSplitAxes()))
      if (axes.empty())
        return dim;
  return std::nullopt;
}

static LogicalResult checkUnsplitDim(ShardingOp op, Checker &checker) {
  std::optional<size_t> dim = findUnsplitDim(op);
  if (!dim)
    return success();
  Finding &finding = checker.reject()
                     << "has sharded_dims_offsets, and lists dimension " << *dim
                     << " as not split";
  if (!op->use_empty())
    return finding;
  return finding.repair("erased it", [](ShardingOp op, RewriterBase &rewriter) {
    rewriter.eraseOp(op);
  });
}

static LogicalResult
checkUnsplitDimOfShape(ShardShapeOp op, ShardingOp sharding, Checker &checker) {
  std::optional<size_t> dim = findUnsplitDim(sharding);
  if (!dim)
    return success();
  return reject(op, sharding, checker)
         << "has a sharding with offsets that lists dimension " << *dim
         << " as not split";
}

void harden::populateShardToMPIShapeRules(RuleRegistry &rules) {
  auto bind = [&](const Rule &rule, auto check) {
    return lowersToMPI(rules.add(rule))
        .on<ShardShapeOp>([check](ShardShapeOp op, Checker &checker) {
          auto sharding = op.getSharding().getDefiningOp<ShardingOp>();
          return sharding ? check(op, sharding, checker) : success();
        });
  };
  bind(mpiSingleAxisRule, checkAxes);
  bind(dynamicOffsetsRule, checkDynamicOffsets);
  bind(haloRule, checkHalos);
  bind(unsplitRule, checkUnsplitDimOfShape).on<ShardingOp>(checkUnsplitDim);
}
