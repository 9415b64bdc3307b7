//===- ShardToMPI.cpp - Rules for convert-shard-to-mpi --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ops, grids and shardings that the pass can lower. It ignores the result
// of its conversion, so it prints "failed to legalize" and still succeeds: all
// of these rules stop it, and none only explains.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/ShardToMPI.h"
#include "Legality/Shard/Layout.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

static LogicalResult rejectCollective(Operation *, Checker &checker) {
  return rejectUnlowered(checker);
}

static LogicalResult rejectAnnotation(Operation *, Checker &checker) {
  return rejectUnlowered(checker).remedy("run 'shard-partition' first");
}

//===----------------------------------------------------------------------===//
// Grids
//===----------------------------------------------------------------------===//

constexpr Rule staticGridRule =
    Rule::precondition("lower-mpi-static-grid")
        .summary("A grid on which the position of a device is computed has a "
                 "static shape.")
        .source("`convert-shard-to-mpi` makes a constant of each size. It "
                "refuses a dynamic one, or for a neighbour computes with the "
                "dynamic marker.")
        .remedy("give the grid a static shape")
        .nonLocal();

/// Rejects the op if its grid has a dynamic size on `firstAxis` or after it.
static LogicalResult checkStaticGrid(Operation *op, FlatSymbolRefAttr name,
                                     Checker &checker, int64_t firstAxis = 0) {
  GridOp grid = lookupGrid(op, name, checker);
  for (int64_t axis = firstAxis; grid && axis < grid.getRank(); ++axis)
    if (ShapedType::isDynamic(grid.getShape()[axis]))
      return (checker.reject() << "needs the size of axis " << axis
                               << " of grid " << name << ", which is dynamic")
          .note(grid.getLoc(), "grid defined here");
  return success();
}

static LogicalResult checkHaloGrid(UpdateHaloOp op, Checker &checker) {
  if (op.getStaticHaloSizes().empty())
    return success();
  return checkStaticGrid(op, op.getGridAttr(), checker);
}

static LogicalResult checkShapeGrid(ShardShapeOp op, Checker &checker) {
  auto sharding = op.getSharding().getDefiningOp<ShardingOp>();
  if (!sharding)
    return success();
  return checkStaticGrid(op, sharding.getGridAttr(), checker);
}

static LogicalResult checkNeighborsGrid(NeighborsLinearIndicesOp op,
                                        Checker &checker) {
  if (op->use_empty())
    return success();
  // The size of axis 0 is in no stride. It only marks the end of that axis.
  bool needsFirst = !op.getNeighborUp().use_empty() &&
                    llvm::is_contained(op.getSplitAxes(), 0);
  return checkStaticGrid(op, op.getGridAttr(), checker, needsFirst ? 0 : 1);
}

static LogicalResult checkNeighborsAxes(NeighborsLinearIndicesOp op,
                                        Checker &checker) {
  if (op.getSplitAxes().size() == 1)
    return success();
  return checker.reject() << "looks for neighbors along axes "
                          << formatAxes(op.getSplitAxes());
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

/// The pass keeps the data of a collective in a memref.
static LogicalResult checkElements(Operation *op, Checker &checker) {
  if (auto update = dyn_cast<UpdateHaloOp>(op);
      update && update.getStaticHaloSizes().empty())
    return success();
  for (Value value : {op->getOperand(0), Value(op->getResult(0))})
    if (Type element = getElementTypeOrSelf(value);
        !MemRefType::isValidElementType(element))
      return (checker.reject() << "has elements of type " << element
                               << ", which a memref cannot hold")
          .remedy("convert the elements to a builtin type first");
  return success();
}

constexpr Rule valueRule =
    Rule::precondition("lower-mpi-sharding-value")
        .summary("A `!shard.sharding` passes only between Shard ops, calls, "
                 "function arguments and returns.")
        .source("`convert-shard-to-mpi` turns the value into three tensors in "
                "those places and no others. Where the two forms meet it "
                "prints an error and reports success.")
        .remedy("pass the sharding straight to its user, not through control "
                "flow or memory")
        .nonLocal();

static bool convertsShardings(Operation *op) {
  return isa<func::CallOp, func::ReturnOp, ShardingOp, GetShardingOp, ShardOp,
             ShardShapeOp>(op);
}

static LogicalResult checkShardingValues(Operation *op, Checker &checker) {
  for (OpOperand &operand : op->getOpOperands()) {
    Value value = operand.get();
    if (!isa<ShardingType>(value.getType()))
      continue;
    Block *block = value.getParentBlock();
    bool isConverted =
        isa<OpResult>(value)
            ? convertsShardings(value.getDefiningOp())
            : block->isEntryBlock() && isa<func::FuncOp>(block->getParentOp());
    if (isConverted != convertsShardings(op))
      return checker.reject()
             << "operand #" << operand.getOperandNumber() << " is a sharding, "
             << (isConverted ? "which cannot be lowered in this op"
                             : "which cannot be lowered where it is defined");
  }
  return success();
}

void harden::populateShardToMPIRules(RuleRegistry &rules) {
  // What no repair can mend comes first.
  rules.add(mpiOpRule)
      .before(mpiPass)
      .on<BroadcastOp, GatherOp, RecvOp, ReduceOp, ScatterOp, SendOp, ShiftOp>(
          rejectCollective)
      .on<ShardOp, GetShardingOp>(rejectAnnotation);
  rules.add(staticGridRule)
      .before(mpiPass)
      .on<AllGatherOp, AllReduceOp, AllSliceOp, AllToAllOp, ProcessMultiIndexOp,
          ReduceScatterOp>([](auto op, Checker &checker) {
        return checkStaticGrid(op, op.getGridAttr(), checker);
      })
      .on<UpdateHaloOp>(checkHaloGrid)
      .on<ShardShapeOp>(checkShapeGrid)
      .on<NeighborsLinearIndicesOp>(checkNeighborsGrid);
  rules.add(mpiSingleAxisRule)
      .before(mpiPass)
      .on<NeighborsLinearIndicesOp>(checkNeighborsAxes);
  rules.add(mpiBufferRule)
      .before(mpiPass)
      .on<AllGatherOp, AllReduceOp, AllToAllOp, ReduceScatterOp, UpdateHaloOp>(
          checkElements);
  rules.add(valueRule).before(mpiPass).onEveryOp(checkShardingValues);

  populateShardToMPIHaloRules(rules);
  populateShardToMPIReductionRules(rules);
  populateShardToMPIReshardingRules(rules);
  populateShardToMPIShapeRules(rules);
}
