//===- ShardToMPIResharding.cpp - Slices, gathers and all-to-alls ---------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The collectives that `shard-partition` emits for a change of split, none of
// which `convert-shard-to-mpi` can lower.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/Grid.h"
#include "Legality/Shard/DeviceGroup.h"
#include "Legality/Shard/MPIReduction.h"
#include "Legality/Shard/ShardToMPI.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns the part of `source` that falls to `position` in dimension `dim`.
static Value takeShare(MPIBuilder &b, const DeviceGroup &group, Value source,
                       size_t dim, Value position) {
  return b.slice(source, dim,
                 group.getShare(b.getSizes(source)[dim], position));
}

/// Tells each device the size that its piece has in dimension `dim`. Returns a
/// buffer with the offset of each piece that will arrive, and their total size.
static Value exchangeOffsets(MPIBuilder &b, const DeviceGroup &group,
                             function_ref<Value(Value)> getPiece, size_t dim) {
  Value zero = b.index(0), one = b.index(1);
  Value outgoing = b.allocate(one, b.getIndexType());
  Value offsets = b.allocate(b.index(group.getSize() + 1), b.getIndexType());
  group.exchange(
      [&](Value peer) {
        memref::StoreOp::create(b, b.getSizes(getPiece(peer))[dim], outgoing,
                                zero);
        return outgoing;
      },
      [&](Value peer) {
        return b.slice(offsets, Extent{b.add(peer, one), one});
      });
  b.deallocate(outgoing);

  memref::StoreOp::create(b, zero, offsets, zero);
  b.loop(zero, b.index(group.getSize()), [&](Value peer) {
    Value next = b.add(peer, one);
    Value start = memref::LoadOp::create(b, offsets, peer);
    Value size = memref::LoadOp::create(b, offsets, next);
    memref::StoreOp::create(b, b.add(start, size), offsets, next);
  });
  return offsets;
}

/// Sends `getPiece(peer)` to each device. Returns a buffer with the pieces that
/// arrive, concatenated in dimension `dim`, where dynamic sizes may differ.
static Value concatenate(MPIBuilder &b, const DeviceGroup &group,
                         function_ref<Value(Value)> getPiece, size_t dim) {
  Value own = getPiece(group.getOwnPosition());
  SmallVector<Value> sizes = b.getSizes(own);
  Value each = sizes[dim], offsets;
  if (!getConstantIntValue(each))
    offsets = exchangeOffsets(b, group, getPiece, dim);
  auto getOffset = [&](Value peer) -> Value {
    return offsets ? memref::LoadOp::create(b, offsets, peer)
                   : b.mul(peer, each);
  };

  sizes[dim] = getOffset(b.index(group.getSize()));
  Value result = b.allocate(sizes, getElementTypeOrSelf(own));
  group.exchange(getPiece, [&](Value peer) {
    Value offset = getOffset(peer);
    Value size =
        offsets ? b.sub(getOffset(b.add(peer, b.index(1))), offset) : each;
    return b.slice(result, dim, {offset, size});
  });
  if (offsets)
    b.deallocate(offsets);
  return result;
}

static Value lower(AllSliceOp op, MPIBuilder &b, const DeviceGroup &group) {
  return takeShare(b, group, op.getInput(), op.getSliceAxis().getZExtValue(),
                   group.getOwnPosition());
}

static Value lower(AllGatherOp op, MPIBuilder &b, const DeviceGroup &group) {
  return concatenate(
      b, group, [&](Value) -> Value { return op.getInput(); },
      op.getGatherAxis().getZExtValue());
}

static Value lower(AllToAllOp op, MPIBuilder &b, const DeviceGroup &group) {
  auto getPiece = [&](Value peer) {
    return takeShare(b, group, op.getInput(), op.getSplitAxis().getZExtValue(),
                     peer);
  };
  return concatenate(b, group, getPiece, op.getConcatAxis().getZExtValue());
}

template <typename OpT>
static LogicalResult checkResharding(OpT op, Checker &checker) {
  Finding &finding = rejectUnlowered(checker);
  ArrayRef<int64_t> grid = getGridShape(op, checker);
  if (!DeviceGroup::exists(grid, op.getGridAxes()))
    return finding;
  constexpr bool sends = !std::is_same_v<OpT, AllSliceOp>;
  if (sends && !(canSend(op.getInput().getType()) && canSend(op.getType())))
    return finding;
  return finding.repair(
      sends ? "lowered it to sends and receives" : "lowered it to a slice",
      [grid](OpT op, RewriterBase &rewriter) {
        MPIBuilder b(op, rewriter);
        DeviceGroup group(b, grid, op.getGridAxes(), b.getOwnRank());
        rewriter.replaceOp(op, toResult(b, lower(op, b, group), op.getType()));
      });
}

/// Stock's verifier lets the result keep a static size that devices with
/// unequal pieces cannot all have.
static LogicalResult checkAllToAll(AllToAllOp op, Checker &checker) {
  int64_t size = op.getType().getDimSize(op.getSplitAxis().getZExtValue());
  int64_t count =
      getGroupSize(op.getGridAxes(), getGridShape(op, checker)).get();
  if (op.getSplitAxis() != op.getConcatAxis() || ShapedType::isDynamic(size) ||
      count <= 0 || size % count == 0)
    return checkResharding(op, checker);
  return (checker.reject() << "cannot split a dimension of size " << size
                           << " into " << count << " equal pieces")
      .remedy("pad the dimension to a multiple of the group's size");
}

void harden::populateShardToMPIReshardingRules(RuleRegistry &rules) {
  lowersToMPI(rules.add(mpiOpRule))
      .on<AllSliceOp>(checkResharding<AllSliceOp>)
      .on<AllGatherOp>(checkResharding<AllGatherOp>)
      .on<AllToAllOp>(checkAllToAll);
}
