//===- ShardToMPIHalos.cpp - Halo updates in MPI --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What `convert-shard-to-mpi` needs of `shard.update_halo`. All of these rules
// have one repair: a lowering that needs none of it.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/Grid.h"
#include "Legality/Requirements.h"
#include "Legality/Shard/DeviceGroup.h"
#include "Legality/Shard/Layout.h"
#include "Legality/Shard/ShardToMPI.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns how often the devices must exchange halos of `width` to pass them on
/// through neighbors that have only `data` elements of their own.
static int64_t countRounds(int64_t width, int64_t data, int64_t numDevices) {
  int64_t rounds =
      data > 0 ? llvm::divideCeilSigned(width, data) : numDevices - 1;
  return std::min(rounds, numDevices - 1);
}

/// Fills the halos of sizes `low` and `high` of dimension `dim`, within the
/// `extents` of the other dimensions.
static void exchangeHalos(MPIBuilder &b, const DeviceGroup &group, Value buffer,
                          SmallVector<Extent> extents, size_t dim, Value low,
                          Value high) {
  Value zero = b.index(0), one = b.index(1), data = extents[dim].size;
  Value position = group.getOwnPosition();
  Value hasPrevious = b.less(zero, position);
  Value hasNext = b.less(position, b.index(group.getSize() - 1));
  Value isEven = b.equal(b.rem(position, b.index(2)), zero);

  // The even devices send while the odd ones receive, and then the reverse.
  auto shift = [&](bool isUp, Value size, Value from, Value to) {
    if (isZeroInteger(size))
      return;
    auto getPart = [&](Value offset) {
      extents[dim] = {offset, size};
      return b.slice(buffer, extents);
    };
    Value step = b.index(isUp ? 1 : -1);
    auto send = [&] {
      b.send(getPart(from), group.getRank(b.add(position, step)));
    };
    auto receive = [&] {
      b.receive(getPart(to), group.getRank(b.sub(position, step)));
    };
    group.takeTurns(
        isEven, [&] { b.branch(isUp ? hasNext : hasPrevious, send); },
        [&] { b.branch(isUp ? hasPrevious : hasNext, receive); });
  };

  Value width = b.createOrFold<arith::MaxSIOp>(low, high), rounds = one;
  if (auto known = getConstantIntValues(getAsOpFoldResult({width, data}))) {
    rounds = b.index(countRounds((*known)[0], (*known)[1], group.getSize()));
  } else if (group.getSize() > 2) {
    // Devices with unequal sizes would not agree on a number of rounds.
    b.branch(arith::AndIOp::create(b, hasPrevious, hasNext), [&] {
      cf::AssertOp::create(
          b, arith::CmpIOp::create(b, arith::CmpIPredicate::sle, width, data),
          "shard.update_halo: a halo is wider than a device's own data");
    });
  }
  b.loop(zero, rounds, [&](Value) {
    shift(/*isUp=*/true, low, data, zero);
    shift(/*isUp=*/false, high, low, b.add(low, data));
  });
}

/// As in stock's lowering, the last dimension goes first, and each dimension
/// takes along the halos that are already filled. That fills the corners.
static void lower(UpdateHaloOp op, ArrayRef<int64_t> grid,
                  RewriterBase &rewriter) {
  MPIBuilder b(op, rewriter);
  Value destination = op.getDestination();
  auto type = dyn_cast<MemRefType>(op.getType());
  Value buffer =
      type && type.isStrided() ? destination : b.copyToNewBuffer(destination);

  SmallVector<SplitDim> splits = getSplitDims(op.getSplitAxes());
  SmallVector<Value> sizes = b.getSizes(buffer);
  SmallVector<Value> halos =
      b.getIndices(op.getStaticHaloSizes(), op.getHaloSizes());
  auto extents = llvm::map_to_vector(
      sizes, [&](Value size) { return Extent{b.index(0), size}; });
  for (auto [index, split] : llvm::enumerate(splits)) {
    Value low = halos[2 * index], high = halos[2 * index + 1];
    extents[split.dim] = {low, b.sub(sizes[split.dim], b.add(low, high))};
  }

  Value rank = b.getOwnRank();
  for (auto [dim, axes] : llvm::reverse(splits)) {
    Value high = halos.pop_back_val(), low = halos.pop_back_val();
    exchangeHalos(b, DeviceGroup(b, grid, axes, rank), buffer,
                  llvm::to_vector(extents), dim, low, high);
    extents[dim] = {b.index(0), sizes[dim]};
  }

  if (!type)
    return rewriter.replaceOp(op, b.toTensor(buffer, op.getType()));
  if (buffer != destination) {
    b.copy(buffer, destination);
    b.deallocate(buffer);
  }
  rewriter.replaceOp(op, destination);
}

/// Starts a finding with the lowering as its repair, which it lacks if the op
/// breaks an invariant that is turned off.
static Finding &reject(UpdateHaloOp op, Checker &checker) {
  Finding &finding = checker.reject();
  ArrayRef<int64_t> grid = getGridShape(op, checker);
  auto type = cast<ShapedType>(op.getType());
  SmallVector<int64_t> shape(type.getShape());
  ArrayRef<int64_t> halos = op.getStaticHaloSizes();
  for (auto [dim, axes] : getSplitDims(op.getSplitAxes())) {
    if (dim >= shape.size() || halos.size() < 2 ||
        !DeviceGroup::exists(grid, axes))
      return finding;
    for (CheckedSize size : {CheckedSize(halos[0]), CheckedSize(halos[1]),
                             CheckedSize(shape[dim]) - halos[0] - halos[1]})
      if (size.overflows() || (size.isStatic() && size.get() < 0))
        return finding;
    // A dynamic dimension is at least as large as its halos.
    shape[dim] = std::max({shape[dim], halos[0], halos[1]});
    halos = halos.drop_front(2);
  }
  if (!halos.empty() || !canSend(type.clone(shape)))
    return finding;
  return finding.repair("lowered it to sends and receives",
                        [grid](UpdateHaloOp op, RewriterBase &rewriter) {
                          lower(op, grid, rewriter);
                        });
}

constexpr StringRef lowered = "The update is lowered to sends and receives.";

constexpr Rule sizeRule =
    Rule::precondition("lower-mpi-halo-size")
        .summary("The sizes of `shard.update_halo` are static and fit in i32.")
        .source("`convert-shard-to-mpi` compares each size with a zero of type "
                "i32. It truncates a static size and leaves a dynamic one as "
                "an index.")
        .remedy("write the sizes as literals in 'halo_sizes'")
        .repair(lowered);

static LogicalResult checkSizes(UpdateHaloOp op, Checker &checker) {
  for (auto [index, size] : llvm::enumerate(op.getStaticHaloSizes())) {
    if (ShapedType::isDynamic(size))
      return reject(op, checker) << "halo size #" << index << " is dynamic";
    if (!llvm::isInt<32>(size))
      return (reject(op, checker) << "halo size #" << index << " is " << size
                                  << ", which does not fit in i32")
          .remedy("use smaller halos");
  }
  return success();
}

/// The pass asks `memref.dim` for a dynamic size with the dynamic marker in the
/// place of the index.
static LogicalResult checkStaticShape(UpdateHaloOp op, Checker &checker) {
  if (cast<ShapedType>(op.getType()).hasStaticShape())
    return success();
  return reject(op, checker)
         << "works on " << op.getType() << ", which has a dynamic shape";
}

static LogicalResult checkStrided(UpdateHaloOp op, Checker &checker) {
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type || type.isStrided())
    return success();
  return reject(op, checker) << "works on " << type << ", which is not strided";
}

static LogicalResult checkAxes(UpdateHaloOp op, Checker &checker) {
  for (auto [dim, axes] : getSplitDims(op.getSplitAxes()))
    if (axes.size() > 1)
      return reject(op, checker) << "exchanges the halos of dimension " << dim
                                 << " along axes " << formatAxes(axes);
  return success();
}

constexpr Rule reachRule =
    Rule::precondition("lower-mpi-halo-reach")
        .summary("A halo is no wider than the data of the device next to it.")
        .source(
            "`convert-shard-to-mpi` exchanges with direct neighbours, once. "
            "For the rest of a wider halo it sends what the neighbour's "
            "own halo held before.")
        .remedy("use narrower halos, or fewer devices along that axis")
        .repair("The update is lowered to as many exchanges as the halo spans "
                "devices.")
        .nonLocal();

static LogicalResult checkReach(UpdateHaloOp op, Checker &checker) {
  ArrayRef<int64_t> shape = cast<ShapedType>(op.getType()).getShape();
  ArrayRef<int64_t> halos = op.getStaticHaloSizes();
  for (auto [dim, axes] : getSplitDims(op.getSplitAxes())) {
    if (dim >= shape.size() || halos.size() < 2)
      break;
    CheckedSize data = CheckedSize(shape[dim]) - halos[0] - halos[1];
    int64_t width = std::max(halos[0], halos[1]);
    halos = halos.drop_front(2);
    // With two devices, what lies past the neighbour lies outside the tensor.
    if (data.isStatic() && width > data.get() &&
        getGroupSize(axes, getGridShape(op, checker)).get() > 2)
      return reject(op, checker)
             << "has a halo of " << width << " in dimension " << dim
             << ", where a device's own data has size " << data.get();
  }
  return success();
}

constexpr Rule sharedRule =
    Rule::precondition("lower-mpi-halo-shared-tensor")
        .summary("A tensor whose halos are updated has no other use, and no "
                 "collective shares the result with another op.")
        .source("`convert-shard-to-mpi` writes to the tensor's buffer through "
                "`bufferization.to_buffer`. Later passes merge, hoist and fold "
                "that op, and the other users then see the change.")
        .remedy("update the halos of a copy")
        .repair("The update is lowered on a copy of the tensor.")
        .nonLocal();

static LogicalResult checkShared(UpdateHaloOp op, Checker &checker) {
  if (!isa<TensorType>(op.getType()))
    return success();
  for (Value tensor = op.getDestination(); tensor;) {
    // A use in another block may be executed more than once.
    if (!tensor.hasOneUse() || tensor.getParentBlock() != op->getBlock())
      return reject(op, checker)
             << "would overwrite a tensor that is used again";
    auto cast = tensor.getDefiningOp<tensor::CastOp>();
    tensor = cast ? cast.getSource() : Value();
  }
  if (!op->hasOneUse() &&
      llvm::any_of(
          op->getUsers(),
          llvm::IsaPred<AllReduceOp, UpdateHaloOp, bufferization::ToBufferOp>))
    return reject(op, checker) << "has a result that one user could overwrite "
                                  "before another reads its buffer";
  return success();
}

void harden::populateShardToMPIHaloRules(RuleRegistry &rules) {
  auto bind = [&](const Rule &rule, auto check) {
    lowersToMPI(rules.add(rule))
        .on<UpdateHaloOp>([check](UpdateHaloOp op, Checker &checker) {
          // With no sizes, the pass only forwards the destination.
          return op.getStaticHaloSizes().empty() ? success()
                                                 : check(op, checker);
        });
  };
  bind(mpiSingleAxisRule, checkAxes);
  bind(sizeRule, checkSizes);
  bind(staticShapeRule, checkStaticShape);
  bind(mpiBufferRule, checkStrided);
  bind(reachRule, checkReach);
  bind(sharedRule, checkShared);
}
