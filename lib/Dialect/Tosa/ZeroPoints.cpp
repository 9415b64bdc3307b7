//===- ZeroPoints.cpp - Scalars that stock's verifier reads ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/ZeroPoints.h"
#include "Compat/Assertions.h"
#include "Compat/DenseElements.h"
#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/QuantUtils.h"

#include <type_traits>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule inlineScalarRule =
    Rule::guard("tosa-inline-scalar")
        .summary("A constant zero point or row count, or the constant shift of "
                 "a float "
                 "`mul`, has a value that can be read.")
        .source("Stock reads it as inline data, and aborts on a "
                "`dense_resource`. A `tosa.const` or an `arith.constant` whose "
                "blob is there is read as if it were inline.")
        .remedy("write the constant as dense<...>; do not elide constants of "
                "one element")
        .nonLocal();

constexpr Rule zeroPointValueRule =
    Rule::strict("tosa-zero-point-value")
        .summary("The zero point of an integer wider than 64 bits is 0.")
        .source("The `ERROR_IF`s on zero points in the TOSA specification. "
                "Stock looks at the low 64 bits only.")
        .remedy("subtract the offset with tosa.sub")
        .nonLocal();

bool harden::isZeroPoint(OpOperand &use) {
  using namespace tosa;
  // The two zero points are the last tensors among the operands.
  Operation *user = use.getOwner();
  if (isa<later::AvgPool2dAdaptiveOp>(user))
    return llvm::is_contained({1U, 2U}, use.getOperandNumber());
  return isa<later::MatMulTOp, AvgPool2dOp, Conv2DOp, Conv3DOp,
             DepthwiseConv2DOp, MatMulOp, NegateOp, RescaleOp,
             TransposeConv2DOp>(user) &&
         use.getOperandNumber() + 2 >= user->getNumOperands();
}

bool harden::isFloatShift(OpOperand &use) {
  Operation *user = use.getOwner();
  return isa<tosa::MulOp>(user) && use.getOperandNumber() == 2 &&
         user->getNumResults() == 1 &&
         !getElementTypeOrSelf(user->getResult(0)).isInteger();
}

static bool isRowCount(OpOperand &use) {
  Operation *user = use.getOwner();
  return isa<later::RowGatherOp, later::RowGatherBlockScaledOp>(user) &&
         use.getOperandNumber() + 1 == user->getNumOperands();
}

/// The verifier, the folders and the passes all read such a scalar by matching
/// its constant, so this mends them all. Any other resource stays opaque to
/// them, as it is in stock.
static Attribute readScalarInline(Operation *constant, Attribute value) {
  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  if (!resource || !resource.getType().hasRank() ||
      resource.getType().getShape() != ArrayRef<int64_t>{1} ||
      !hasDenseElements(resource) ||
      llvm::none_of(constant->getUses(), [](OpOperand &use) {
        return isZeroPoint(use) || isFloatShift(use) || isRowCount(use);
      }))
    return value;
  return getDenseElements(resource);
}

/// Returns whether `value` is a constant that stock aborts on when it reads it.
static bool isUnreadable(Value value) {
  // It asks for the value in 64 bits.
  if (hasAssertions() && findInteger(value, [](const APInt &bits) {
        return !bits.isSignedIntN(64);
      }))
    return true;
  auto constant = value.getDefiningOp<tosa::ConstOp>();
  if (constant && dynCastDenseBits(constant.getValuesAttr()))
    return false;
  ElementsAttr attr = getConstantElements(value);
  if (!attr || !attr.getElementType().isIntOrFloat())
    return false;
  return isa<FloatType>(attr.getElementType()) ? !attr.tryGetValues<APFloat>()
                                               : !attr.tryGetValues<APInt>();
}

static LogicalResult rejectScalar(Value value, StringRef name,
                                  Checker &checker) {
  return (checker.reject() << name
                           << " is a constant whose value cannot be read")
      .note(value.getLoc(), "defined here");
}

//===----------------------------------------------------------------------===//
// Whether stock gets as far as the read. If not, it has an error of its own.
//===----------------------------------------------------------------------===//

static Type getSignedStorageType(Value value) {
  Type type = getElementTypeOrSelf(value);
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return tosa::getStorageElementTypeFromQuantized(quantized);
  return type;
}

static bool fitsZeroPoint(Value tensor, Value zeroPoint) {
  return getSignedStorageType(tensor) == getSignedStorageType(zeroPoint);
}

template <typename ConvOpT>
static bool reachesRead(ConvOpT op) {
  Type input = getStorageType(op.getInput());
  Type weight = getStorageType(op.getWeight());
  Type bias = getStorageType(op.getBias());
  Type output = getStorageType(op.getOutput());
  auto isFp8 = llvm::IsaPred<Float8E5M2Type, Float8E4M3FNType>;
  return (bias == output || !isa<FloatType>(bias) || !isa<FloatType>(output)) &&
         (input == weight || (!isFp8(input) && !isFp8(weight))) &&
         isa<FloatType>(input) == isa<FloatType>(weight) &&
         fitsZeroPoint(op.getInput(), op.getInputZp()) &&
         fitsZeroPoint(op.getWeight(), op.getWeightZp());
}

static bool reachesRead(tosa::RescaleOp op) {
  auto fits = [](Value tensor, Value zeroPoint) {
    Type type = getStorageType(tensor);
    return type.isInteger() &&
           getStorageType(zeroPoint).isInteger(type.getIntOrFloatBitWidth());
  };
  return fits(op.getInput(), op.getInputZp()) &&
         fits(op.getOutput(), op.getOutputZp());
}

static bool reachesRead(tosa::MulOp op) {
  Type type = getElementTypeOrSelf(op.getOutput());
  return !type.isInteger() && getElementTypeOrSelf(op.getInput1()) == type &&
         getElementTypeOrSelf(op.getInput2()) == type;
}

/// For a verifier that reads the zero points last. It runs on a copy of `op`
/// whose operands are block arguments, so that there is nothing to read.
template <typename OpT>
static bool verifiesWithoutConstants(OpT op) {
  return askStock(op, [&] {
           return verifyCopy(op, op->getOperandTypes(), op->getResultTypes());
         }) == StockOutcome::Accepts;
}

static bool reachesRead(tosa::AvgPool2dOp op) {
  return verifiesWithoutConstants(op);
}
static bool reachesRead(tosa::MatMulOp op) {
  return verifiesWithoutConstants(op);
}
static bool reachesRead(tosa::NegateOp op) {
  return verifiesWithoutConstants(op);
}

/// Stock reads and checks the first zero point before it reads the second.
template <typename OpT>
static LogicalResult verifyFirstZeroPoint(OpT op) {
  if constexpr (std::is_same_v<OpT, tosa::MatMulOp>)
    return op.verifyAZeroPoint(op.getAZeroPoint().value_or(0));
  else if constexpr (std::is_same_v<OpT, tosa::NegateOp>)
    return op.verifyInput1ZeroPoint(op.getInput1ZeroPoint().value_or(0));
  else
    return op.verifyInputZeroPoint(op.getInputZeroPoint().value_or(0));
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

static LogicalResult guardShift(tosa::MulOp op, Checker &checker) {
  if (!isUnreadable(op.getShift()) || !reachesRead(op))
    return success();
  return rejectScalar(op.getShift(), "shift", checker);
}

template <typename OpT>
static LogicalResult guardZeroPoints(OpT op, Argument first, Argument second,
                                     Checker &checker) {
  bool isFirst = isUnreadable(first.of(op));
  if ((!isFirst && !isUnreadable(second.of(op))) || !reachesRead(op))
    return success();
  if (isFirst)
    return rejectScalar(first.of(op), first.name, checker);
  if (askStock(op, [&] { return verifyFirstZeroPoint(op); }) ==
      StockOutcome::Reports)
    return success();
  return rejectScalar(second.of(op), second.name, checker);
}

static LogicalResult checkValue(Operation *op, Argument zeroPoint,
                                Checker &checker) {
  if (!findInteger(zeroPoint.of(op), [](const APInt &value) {
        return value.getBitWidth() > 64 && !value.isZero();
      }))
    return success();
  return checker.reject() << zeroPoint.name << " must be 0 for the type "
                          << getStorageType(zeroPoint.of(op));
}

/// The zero points of `OpTs` are the operand `position` and the one after it.
template <typename... OpTs>
static void addZeroPoints(RuleRegistry &rules, unsigned position,
                          StringRef firstName, StringRef secondName) {
  Argument first{firstName, position}, second{secondName, position + 1};
  rules.add(inlineScalarRule).on<OpTs...>([=](auto op, Checker &checker) {
    return guardZeroPoints(op, first, second, checker);
  });
  rules.add(zeroPointValueRule)
      .onOps(opNames<OpTs...>(), [=](Operation *op, Checker &checker) {
        return success(succeeded(checkValue(op, first, checker)) &&
                       succeeded(checkValue(op, second, checker)));
      });
}

/// Without the op's class, stock cannot be asked whether it would get that far.
static void addLaterScalar(RuleRegistry &rules, StringRef opName,
                           Argument scalar) {
  rules.add(inlineScalarRule)
      .onOps(opName, [=](Operation *op, Checker &checker) {
        return isUnreadable(scalar.of(op))
                   ? rejectScalar(scalar.of(op), scalar.name, checker)
                   : success();
      });
  if (scalar.name.ends_with("_zp"))
    rules.add(zeroPointValueRule)
        .onOps(opName, [=](Operation *op, Checker &checker) {
          return checkValue(op, scalar, checker);
        });
}

void harden::populateTosaZeroPointRules(RuleRegistry &rules) {
  addZeroPoints<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
                tosa::TransposeConv2DOp>(rules, 3, "input_zp", "weight_zp");
  addZeroPoints<tosa::AvgPool2dOp>(rules, 1, "input_zp", "output_zp");
  addZeroPoints<tosa::MatMulOp>(rules, 2, "a_zp", "b_zp");
  addZeroPoints<tosa::NegateOp>(rules, 1, "input1_zp", "output_zp");
  addZeroPoints<tosa::RescaleOp>(rules, 3, "input_zp", "output_zp");
  rules.add(inlineScalarRule).on<tosa::MulOp>(guardShift);
  addLaterScalar(rules, later::AvgPool2dAdaptiveOp::name, {"input_zp", 1});
  addLaterScalar(rules, later::AvgPool2dAdaptiveOp::name, {"output_zp", 2});
  addLaterScalar(rules, later::MatMulTOp::name, {"a_zp", 2});
  addLaterScalar(rules, later::MatMulTOp::name, {"b_zp", 3});
  for (StringRef name :
       opNames<later::RowGatherOp, later::RowGatherBlockScaledOp>())
    addLaterScalar(rules, name, {"row_count", Argument::lastOperand});
  rules.readConstantsWith({tosa::ConstOp::getOperationName(), "arith.constant"},
                          readScalarInline);
}
