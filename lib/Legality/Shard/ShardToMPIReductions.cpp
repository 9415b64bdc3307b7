//===- ShardToMPIReductions.cpp - Reductions in MPI -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What `convert-shard-to-mpi` needs of `shard.all_reduce`. All of these rules
// have one repair, which also lowers `shard.reduce_scatter`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/Grid.h"
#include "Legality/Requirements.h"
#include "Legality/Shard/DeviceGroup.h"
#include "Legality/Shard/Layout.h"
#include "Legality/Shard/MPIReduction.h"
#include "Legality/Shard/ShardToMPI.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Starts a finding with the lowering as its repair, if that can take `op`.
template <typename OpT>
static Finding &reject(OpT op, Checker &checker) {
  Finding &finding = checker.reject();
  ArrayRef<int64_t> grid = getGridShape(op, checker);
  Type from = op.getInput().getType(), to = op.getType();
  Type element = getElementTypeOrSelf(to);
  if (!DeviceGroup::exists(grid, op.getGridAxes()) || !canSend(from) ||
      !canSend(to) || !canAllocate(to) ||
      !canConvertElements(getElementTypeOrSelf(from), element) ||
      !canReduce(op.getReduction(), element))
    return finding;
  return finding.repair("lowered it to MPI",
                        [grid](OpT op, RewriterBase &rewriter) {
                          lowerToMPI(op, grid, rewriter);
                        });
}

constexpr StringRef lowered = "The op is lowered without a new communicator.";

//===----------------------------------------------------------------------===//
// Elements
//===----------------------------------------------------------------------===//

constexpr Rule kindRule =
    Rule::precondition("lower-mpi-reduction-kind")
        .summary("MPI has the operation of a reduction, for its elements.")
        .source("MPI has neither `average` nor `generic`, for which "
                "`convert-shard-to-mpi` runs into unreachable code. It aborts "
                "a bitwise reduction of floats.")
        .remedy("use a reduction that MPI has; for an average, take the sum "
                "and divide it by the size of the group")
        .repair("An average becomes a sum and a division, which rounds an "
                "integer towards zero. The others stay an error.");

template <typename OpT>
static LogicalResult checkMeaning(OpT op, Checker &checker) {
  ReductionKind kind = op.getReduction();
  Type element = getElementTypeOrSelf(op.getType());
  if (canReduce(kind, element))
    return success();
  Finding &finding = checker.reject()
                     << "reduction '" << stringifyReductionKind(kind)
                     << "' has no counterpart in MPI";
  return kind == ReductionKind::Generic ? finding
                                        : finding << " for " << element;
}

static LogicalResult checkAverage(AllReduceOp op, Checker &checker) {
  if (op.getReduction() != ReductionKind::Average)
    return success();
  return reject(op, checker) << "reduction 'average' has no counterpart in MPI";
}

constexpr Rule conversionRule =
    Rule::precondition("lower-mpi-element-conversion")
        .summary("`linalg.copy` can convert the elements of a "
                 "`shard.all_reduce` to those of its result.")
        .source(
            "`convert-shard-to-mpi` converts them with that op, and makes "
            "invalid IR or fails where `arith` has no cast between the two.")
        .remedy("convert the operand first, and reduce within one type")
        .repair("The op is lowered with a conversion of its own. A complex "
                "number that would become a real one stays an error.");

static bool canCopy(Type from, Type to) {
  if (from == to)
    return true;
  if (to.isSignlessInteger())
    return from.isSignlessIntOrIndexOrFloat();
  if (!isa<FloatType>(to))
    return false;
  return from.isSignlessInteger() ||
         (isa<FloatType>(from) &&
          from.getIntOrFloatBitWidth() != to.getIntOrFloatBitWidth());
}

template <typename OpT>
static LogicalResult checkConversion(OpT op, Checker &checker) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = getElementTypeOrSelf(op.getType());
  if (isa<AllReduceOp>(op.getOperation()) ? canCopy(from, to)
                                          : canConvertElements(from, to))
    return success();
  return reject(op, checker)
         << "converts elements from " << from << " to " << to;
}

static LogicalResult checkDatatype(AllReduceOp op, Checker &checker) {
  Type element = getElementTypeOrSelf(op.getType());
  if (hasMPIDatatype(element))
    return success();
  return reject(op, checker) << "reduces elements of type " << element
                             << ", for which MPI has no datatype";
}

constexpr Rule nanRule =
    Rule::precondition("lower-mpi-nan-extremum")
        .summary("An all-reduce does not complete an extremum that must "
                 "propagate NaN.")
        .source("`shard-partition` ends a split `arith.maximumf` or "
                "`arith.minimumf` with an all-reduce. `MPI_MAX` and `MPI_MIN` "
                "drop a NaN or keep it, depending on the rank that has it.")
        .remedy("do not split the dimension that is reduced")
        .repair("The op is lowered to sends and receives, and to the same "
                "`arith` op.")
        .nonLocal();

static LogicalResult checkNaN(AllReduceOp op, Checker &checker) {
  auto partial = op.getInput().getDefiningOp<linalg::LinalgOp>();
  if (!partial || !llvm::is_contained({ReductionKind::Max, ReductionKind::Min},
                                      op.getReduction()))
    return success();
  if (llvm::none_of(*partial.getBlock(),
                    llvm::IsaPred<arith::MaximumFOp, arith::MinimumFOp>))
    return success();
  return reject(op, checker) << "could lose a NaN that one device has found";
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

/// The pass asks `memref.dim` for a dynamic size with the dynamic marker in the
/// place of the index.
static LogicalResult checkStaticShape(AllReduceOp op, Checker &checker) {
  for (Type type : {op.getInput().getType(), op.getType()})
    if (!cast<ShapedType>(type).hasStaticShape())
      return reject(op, checker)
             << "works on " << type << ", which has a dynamic shape";
  return success();
}

static LogicalResult checkBuffer(AllReduceOp op, Checker &checker) {
  CheckedSize count =
      CheckedSize::product(cast<ShapedType>(op.getType()).getShape());
  if (count.overflows() || count.get() > maxMPICount)
    return (reject(op, checker) << "works on " << op.getType()
                                << ", which has more than 2^31 - 1 elements")
        .remedy("reduce the data in smaller parts");
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type || op->use_empty() ||
      type == MemRefType::get(type.getShape(), type.getElementType()))
    return success();
  return reject(op, checker) << "has a result of type " << type
                             << ", which has a layout or a memory space";
}

//===----------------------------------------------------------------------===//
// Communicators
//===----------------------------------------------------------------------===//

constexpr Rule groupRule =
    Rule::precondition("lower-mpi-device-groups")
        .summary("The lowering of `shard.all_reduce` can tell its groups of "
                 "devices apart.")
        .source("`convert-shard-to-mpi` numbers a group by the coordinates "
                "that are not reduced, but weighs them with the sizes of the "
                "axes that are. Where two or more axes are not reduced, groups "
                "can get one number and be reduced together.")
        .remedy("use a grid on which at most one axis is not reduced")
        .repair(lowered)
        .nonLocal();

static LogicalResult checkGroups(AllReduceOp op, Checker &checker) {
  GridOp grid = lookupGrid(op, op.getGridAttr(), checker);
  ArrayRef<GridAxis> reduced = op.getGridAxes();
  if (!grid || !hasAxes(grid, reduced) ||
      size_t(grid.getRank()) <= reduced.size() + 1)
    return success();

  // Axis n weighs as much as the product of the reduced axes after the n-th,
  // and nothing if there is no n-th. It must outweigh all the axes after it.
  CheckedSize largestNumber = 0;
  for (int64_t axis : llvm::reverse(llvm::seq(grid.getRank()))) {
    int64_t size = grid.getShape()[axis];
    if (size <= 1 || llvm::is_contained(reduced, axis))
      continue;
    CheckedSize weight =
        size_t(axis) < reduced.size()
            ? getGroupSize(reduced.drop_front(axis + 1), grid.getShape())
            : CheckedSize(0);
    if (weight.get() <= largestNumber.get())
      return (reject(op, checker)
              << "over grid_axes " << formatAxes(reduced)
              << " would also combine devices that differ on axis " << axis)
          .note(grid.getLoc(), "grid defined here");
    largestNumber = largestNumber + weight * (size - 1);
  }
  return success();
}

constexpr Rule loopRule =
    Rule::precondition("lower-mpi-communicator-in-loop")
        .summary("A `shard.all_reduce` is not in a loop, nor in a function "
                 "that a loop calls.")
        .source("`convert-shard-to-mpi` makes a communicator each time that "
                "the op is executed, and frees none. MPICH aborts after about "
                "2,000.")
        .remedy("reduce after the loop")
        .repair(lowered)
        .nonLocal();

static bool isInLoop(Operation *op) {
  for (; op->getBlock() && !isa<FunctionOpInterface>(op);
       op = op->getParentOp()) {
    Block *block = op->getBlock();
    if (isa<LoopLikeOpInterface>(block->getParentOp()) ||
        block->isReachable(block))
      return true;
  }
  return false;
}

namespace {
/// The functions that a loop calls, be it through others.
struct RepeatedFunctions : std::optional<DenseSet<Operation *>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RepeatedFunctions)
};
} // namespace

static bool isCalledInLoop(Operation *function, Checker &checker) {
  auto &repeated = checker.getCache<RepeatedFunctions>();
  if (!repeated) {
    repeated.emplace();
    SmallVector<func::CallOp> calls;
    checker.getRoot()->walk([&](func::CallOp call) {
      if (isInLoop(call))
        calls.push_back(call);
    });
    while (!calls.empty()) {
      func::CallOp call = calls.pop_back_val();
      Operation *callee =
          checker.lookupSymbol(call, call.getCalleeAttr().getAttr());
      // Another thread may be rewriting what lies outside the root.
      if (callee && checker.getRoot()->isAncestor(callee) &&
          repeated->insert(callee).second)
        callee->walk([&](func::CallOp inner) { calls.push_back(inner); });
    }
  }
  return repeated->contains(function);
}

static LogicalResult checkLoop(AllReduceOp op, Checker &checker) {
  if (!isInLoop(op) &&
      !isCalledInLoop(op->getParentOfType<func::FuncOp>(), checker))
    return success();
  return reject(op, checker) << "would leak a communicator in each iteration";
}

void harden::populateShardToMPIReductionRules(RuleRegistry &rules) {
  auto bind = [&](const Rule &rule) { return lowersToMPI(rules.add(rule)); };
  bind(kindRule)
      .on<AllReduceOp>(checkMeaning<AllReduceOp>)
      .on<ReduceScatterOp>(checkMeaning<ReduceScatterOp>);
  bind(conversionRule)
      .on<AllReduceOp>(checkConversion<AllReduceOp>)
      .on<ReduceScatterOp>(checkConversion<ReduceScatterOp>);
  bind(mpiOpRule).on<ReduceScatterOp>(
      [](ReduceScatterOp op, Checker &checker) -> LogicalResult {
        return reject(op, checker) << "has no lowering to MPI";
      });
  bind(kindRule).on<AllReduceOp>(checkAverage);
  bind(elementTypeRule).on<AllReduceOp>(checkDatatype);
  bind(staticShapeRule).on<AllReduceOp>(checkStaticShape);
  bind(mpiBufferRule).on<AllReduceOp>(checkBuffer);
  bind(groupRule).on<AllReduceOp>(checkGroups);
  bind(nanRule).on<AllReduceOp>(checkNaN);
  bind(loopRule).on<AllReduceOp>(checkLoop);
}
