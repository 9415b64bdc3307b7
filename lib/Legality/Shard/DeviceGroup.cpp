//===- DeviceGroup.cpp - The devices of a collective ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/DeviceGroup.h"
#include "Legality/Shard/ShardLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MPI/IR/MPI.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::harden;
using shard::GridAxis;

bool DeviceGroup::exists(ArrayRef<int64_t> gridShape, ArrayRef<GridAxis> axes) {
  int64_t devices = CheckedSize::product(gridShape).get();
  return !gridShape.empty() && devices > 0 && devices <= maxMPICount &&
         llvm::all_of(axes, [&](GridAxis axis) {
           return size_t(axis) < gridShape.size() &&
                  llvm::count(axes, axis) == 1;
         });
}

DeviceGroup::DeviceGroup(MPIBuilder &builder, ArrayRef<int64_t> gridShape,
                         ArrayRef<GridAxis> gridAxes, Value rank)
    : b(builder), firstRank(rank), ownPosition(builder.index(0)) {
  for (GridAxis gridAxis : llvm::reverse(gridAxes)) {
    Axis axis{gridShape[gridAxis],
              llvm::product_of(gridShape.drop_front(gridAxis + 1)), size};
    if (axis.size == 1)
      continue;
    axes.insert(axes.begin(), axis);
    size *= axis.size;
    Value stride = b.index(axis.rankStride);
    Value coordinate = b.rem(b.div(rank, stride), b.index(axis.size));
    firstRank = b.sub(firstRank, b.mul(coordinate, stride));
    ownPosition =
        b.add(ownPosition, b.mul(coordinate, b.index(axis.positionStride)));
  }
}

Value DeviceGroup::getCoordinate(Value position, const Axis &axis) const {
  return b.rem(b.div(position, b.index(axis.positionStride)),
               b.index(axis.size));
}

Value DeviceGroup::getRank(Value position) const {
  Value rank = firstRank;
  for (const Axis &axis : axes)
    rank = b.add(
        rank, b.mul(getCoordinate(position, axis), b.index(axis.rankStride)));
  return rank;
}

Extent DeviceGroup::getShare(Value total, Value position) const {
  if (std::optional<int64_t> known = getConstantIntValue(total);
      known && *known % size == 0) {
    Value each = b.index(*known / size);
    return {b.mul(position, each), each};
  }
  Extent share{b.index(0), total};
  for (const Axis &axis : axes) {
    Value count = b.index(axis.size);
    Value least = b.div(share.size, count);
    Value numSmall = b.sub(count, b.rem(share.size, count));
    auto getStart = [&](Value coordinate) {
      return b.add(b.mul(coordinate, least),
                   b.createOrFold<arith::MaxSIOp>(b.sub(coordinate, numSmall),
                                                  b.index(0)));
    };
    Value coordinate = getCoordinate(position, axis);
    Value start = getStart(coordinate);
    share = {b.add(share.offset, start),
             b.sub(getStart(b.add(coordinate, b.index(1))), start)};
  }
  return share;
}

void DeviceGroup::takeTurns(Value sendsFirst, function_ref<void()> send,
                            function_ref<void()> receive) const {
  b.loop(b.index(0), b.index(2), [&](Value turn) {
    b.branch(b.equal(b.equal(turn, b.index(0)), sendsFirst), send, receive);
  });
}

/// In each round the devices pair up so that their positions add up to the
/// round's number, modulo the size. The lower of a pair sends while the higher
/// receives, so nothing relies on MPI to buffer a message.
void DeviceGroup::exchange(function_ref<Value(Value)> getSource,
                           function_ref<Value(Value)> getTarget) const {
  Value count = b.index(size);
  b.loop(b.index(0), count, [&](Value round) {
    Value peer = b.rem(b.sub(b.add(round, count), ownPosition), count);
    Value source = getSource(peer), target = getTarget(peer);
    b.branch(
        b.equal(peer, ownPosition), [&] { b.copy(source, target); },
        [&] {
          Value rank = getRank(peer);
          takeTurns(
              b.less(ownPosition, peer), [&] { b.send(source, rank); },
              [&] { b.receive(target, rank); });
        });
  });
}

RuleBinder harden::lowersToMPI(RuleBinder binder) {
  return binder.before(mpiPass)
      .creates<arith::ArithDialect, bufferization::BufferizationDialect,
               cf::ControlFlowDialect, complex::ComplexDialect,
               linalg::LinalgDialect, memref::MemRefDialect, mpi::MPIDialect,
               scf::SCFDialect, tensor::TensorDialect>();
}
