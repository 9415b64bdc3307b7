//===- Collectives.cpp - Rules of the collectives -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/ScatterDim.h"
#include "Dialect/Shard/Grid.h"
#include "Dialect/Shard/ShardRules.h"
#include "mlir-harden/Core/RuleRegistry.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule tensorAxisRule =
    Rule::guard("shard-tensor-axis")
        .summary("The axis along which a collective splits or concatenates is "
                 "a dimension of its input.")
        .source("The documentation of the collectives. Stock checks this only "
                "for the gathers, and otherwise indexes the shape with the "
                "axis.")
        .remedy("use an axis from 0 to the input's rank minus 1");

template <typename OpT>
static LogicalResult checkTensorAxis(OpT op, StringRef name, const APInt &axis,
                                     Checker &checker) {
  int64_t rank = cast<ShapedType>(op.getInput().getType()).getRank();
  if (axis.ult(rank))
    return success();
  return checker.reject() << name << " " << axis.getSExtValue()
                          << " is out of bounds [0, " << rank << ").";
}

static void addTensorAxisRule(RuleRegistry &rules) {
  rules.add(tensorAxisRule)
      .on<ScatterOp, ReduceScatterOp>([](auto op, Checker &checker) {
        return checkTensorAxis(op, getScatterDimName(op), getScatterDim(op),
                               checker);
      })
      .on<AllSliceOp>([](AllSliceOp op, Checker &checker) {
        return checkTensorAxis(op, op.getSliceAxisAttrName(), op.getSliceAxis(),
                               checker);
      })
      .on<AllToAllOp>([](AllToAllOp op, Checker &checker) {
        return failure(failed(checkTensorAxis(op, op.getSplitAxisAttrName(),
                                              op.getSplitAxis(), checker)) ||
                       failed(checkTensorAxis(op, op.getConcatAxisAttrName(),
                                              op.getConcatAxis(), checker)));
      });
}

constexpr Rule groupSizeRule =
    Rule::guard("shard-group-size")
        .summary("A collective that divides its input has a group of at least "
                 "one device, and a size that fits 64 bits.")
        .source("The documentation of the collectives. Stock divides by the "
                "size of the group.")
        .remedy("give each of the group's grid axes a positive size");

template <typename OpT>
static LogicalResult checkGroupSize(OpT op, Checker &checker) {
  CheckedSize size = getGroupSize(op.getGridAxes(), getGridShape(op, checker));
  if (size.get() != 0 && !size.overflows())
    return success();
  return checker.reject() << op.getGridAxesAttrName().getValue() << " ["
                          << op.getGridAxes() << "] of " << op.getGridAttr()
                          << (size.overflows() ? " hold more than 2^63 - 1"
                                               : " hold no")
                          << " devices";
}

constexpr Rule gatheredSizeRule =
    Rule::invariant("shard-gathered-size")
        .summary("The size of a dimension that a collective concatenates fits "
                 "64 bits.")
        .source("The documentation of the collectives: it is the input's size "
                "times the group's. Stock lets the product wrap.")
        .remedy("use a smaller input or a smaller group");

template <typename OpT>
static LogicalResult checkGatheredSize(OpT op, const APInt &axis,
                                       Checker &checker) {
  ArrayRef<int64_t> shape =
      cast<ShapedType>(op.getInput().getType()).getShape();
  if (!axis.ult(shape.size()))
    return success();
  int64_t size = shape[axis.getZExtValue()];
  CheckedSize group = getGroupSize(op.getGridAxes(), getGridShape(op, checker));
  if (!group.isStatic() || !(group * size).overflows())
    return success();
  return checker.reject() << "dimension " << axis.getZExtValue() << " of size "
                          << size << " from each of " << group.get()
                          << " devices overflows 64 bits";
}

void harden::populateShardCollectiveRules(RuleRegistry &rules) {
  addTensorAxisRule(rules);
  rules.add(groupSizeRule)
      .on<AllSliceOp, AllToAllOp, ReduceScatterOp, ScatterOp>(
          [](auto op, Checker &checker) {
            return checkGroupSize(op, checker);
          });
  rules.add(gatheredSizeRule)
      .on<AllGatherOp, GatherOp>([](auto op, Checker &checker) {
        return checkGatheredSize(op, op.getGatherAxis(), checker);
      })
      .on<AllToAllOp>([](AllToAllOp op, Checker &checker) {
        // Along one axis, the pieces that arrive are those that leave.
        if (op.getConcatAxis() == op.getSplitAxis())
          return success();
        return checkGatheredSize(op, op.getConcatAxis(), checker);
      });
}
