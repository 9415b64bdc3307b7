//===- Forecast.cpp - What becomes of an op before it is lowered ----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The folds are described and not called: a fold may change its op in place,
// and some crash. Only the folds of ops that can break a row are here.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/Forecast.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

//===----------------------------------------------------------------------===//
// Folds
//===----------------------------------------------------------------------===//

/// Returns whether `value` is a splat of the integer or float `number`.
static bool isSplatOf(Value value, int64_t number) {
  SplatElementsAttr splat = getSplat(value);
  if (!splat)
    return false;
  if (isa<FloatType>(splat.getElementType()))
    return splat.getSplatValue<APFloat>().compare(APFloat(
               splat.getSplatValue<APFloat>().getSemantics(), number)) ==
           APFloat::cmpEqual;
  return splat.getElementType().isIntOrIndex() &&
         splat.getSplatValue<APInt>().trySExtValue() == number;
}

static bool hasUnitDim(Value value, uint32_t dim) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && dim < type.getRank() && type.getDimSize(dim) == 1;
}

static bool isStatic(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.hasStaticShape();
}

/// Returns whether the fold of `op` multiplies by `factor` and shifts nothing.
static bool multipliesBy(MulOp op, int64_t factor) {
  Type element = op.getType().getElementType();
  if (!element.isIntOrFloat() ||
      (element.isInteger(32) && !isSplatOf(op.getShift(), 0)))
    return false;
  auto matches = [&](Value data, Value constant) {
    return data.getType() == op.getType() && isSplatOf(constant, factor);
  };
  return op.getType().hasRank() && (matches(op.getInput1(), op.getInput2()) ||
                                    matches(op.getInput2(), op.getInput1()));
}

static bool isIdentity(ResizeOp op) {
  ShapeValues scale = getLiteralShape(op.getScale());
  return scale.isLiteral() && scale[0] == scale[1] && scale[2] == scale[3] &&
         isSplatOf(op.getOffset(), 0) && isSplatOf(op.getBorder(), 0);
}

/// Returns whether the fold of `op` gives one of its operands.
static bool foldsToOperand(Operation *op) {
  if (auto mul = dyn_cast<MulOp>(op))
    return multipliesBy(mul, 1);
  if (op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      op->getOperand(0).getType() != op->getResult(0).getType())
    return false;

  Value input = op->getOperand(0);
  return TypeSwitch<Operation *, bool>(op)
      .Case([](CastOp) { return true; })
      .Case<ReduceAllOp, ReduceAnyOp, ReduceMaxOp, ReduceMinOp, ReduceProductOp,
            ReduceSumOp, ReverseOp>(
          [&](auto reduce) { return hasUnitDim(input, reduce.getAxis()); })
      .Case([](PadOp pad) { return isSplatOf(pad.getPadding(), 0); })
      .Case([](ReshapeOp reshape) {
        return reshape.getType().hasRank() &&
               reshape.getType().getNumDynamicDims() < 2;
      })
      .Case(isIdentity)
      .Case([&](SliceOp) { return isStatic(input); })
      .Case([](TileOp tile) { return isSplatOf(tile.getMultiples(), 1); })
      .Case([](TransposeOp transpose) {
        return llvm::is_sorted(transpose.getPerms());
      })
      .Default(false);
}

bool harden::foldsToConstant(Operation *op) {
  if (op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      !isStatic(op->getResult(0)))
    return false;

  Value input = op->getOperand(0);
  Type from = getElementTypeOrSelf(input);
  Type to = getElementTypeOrSelf(op->getResult(0));
  auto areSplats = [&] {
    return getSplat(input) && getSplat(op->getOperand(1));
  };
  return TypeSwitch<Operation *, bool>(op)
      .Case([&](ArgMaxOp argMax) {
        return isStatic(input) && hasUnitDim(input, argMax.getAxis());
      })
      .Case([&](CastOp) {
        return getSplat(input) && from.isIntOrFloat() && to.isIntOrFloat();
      })
      .Case([&](EqualOp equal) {
        return areSplats() || (from.isInteger() && input == equal.getInput2());
      })
      .Case<GreaterOp, GreaterEqualOp>([&](auto) { return areSplats(); })
      .Case([&](MulOp mul) {
        return multipliesBy(mul, 0) ||
               (areSplats() && from == to && to.isIntOrFloat() &&
                (!to.isInteger(32) || getSplat(mul.getShift())));
      })
      .Case([&](ReverseOp) { return getSplat(input) != nullptr; })
      .Case([&](TransposeOp) {
        return getSplat(input) && getSplat(input).getElementType() == to;
      })
      .Default(false);
}

bool harden::isFoldedAway(Operation *op, Checker &) {
  return foldsToOperand(op) || foldsToConstant(op);
}

bool harden::isForwarded(Operation *op, Checker &) {
  return foldsToOperand(op);
}

static bool negatesAroundZero(NegateOp op) {
  return op && isSplatOf(op.getInput1Zp(), 0) && isSplatOf(op.getOutputZp(), 0);
}

/// Returns the value that `op` folds to, or null.
static Value getFoldedValue(Operation *op) {
  Value input = op->getNumOperands() == 0 ? Value() : op->getOperand(0);
  return TypeSwitch<Operation *, Value>(op)
      .Case<ConcatOp, UnrealizedConversionCastOp>(
          [&](auto) { return op->getNumOperands() == 1 ? input : Value(); })
      .Case([&](MulOp mul) {
        if (!multipliesBy(mul, 1))
          return Value();
        return isSplatOf(input, 1) ? op->getOperand(1) : input;
      })
      .Case([&](NegateOp negate) {
        auto inner = input.getDefiningOp<NegateOp>();
        bool cancels = negatesAroundZero(negate) && negatesAroundZero(inner);
        return cancels ? inner->getOperand(0) : Value();
      })
      .Case([&](SelectOp) {
        Value onTrue = op->getOperand(1), onFalse = op->getOperand(2);
        if (onTrue == onFalse || isSplatOf(input, 0))
          return onFalse;
        return getSplat(input) ? onTrue : Value();
      })
      .Default(
          [&](Operation *) { return foldsToOperand(op) ? input : Value(); });
}

Value harden::getForwardedValue(Value value) {
  SmallPtrSet<Operation *, 4> seen;
  while (Operation *op = value.getDefiningOp()) {
    Value folded = getFoldedValue(op);
    if (!folded || folded.getType() != value.getType() ||
        !seen.insert(op).second)
      break;
    value = folded;
  }
  return value;
}
