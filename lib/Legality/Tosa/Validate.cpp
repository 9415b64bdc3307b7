//===- Validate.cpp - Preconditions of tosa-validate ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass exists to report on IR, and what it reports stays its own. These
// checks cover where it crashes, fails without a word, or passes an op that
// breaks the level.
//
//===----------------------------------------------------------------------===//

#include "Legality/DenseStorage.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TargetEnv.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

constexpr StringRef passName = "tosa-validate";

constexpr Rule levelRule =
    Rule::precondition("lower-level-overflow")
        .summary("A value that exceeds the target's level does not wrap around "
                 "to within it.")
        .source("`tosa-validate` compares kernels, strides, pads, dilations "
                "and scales after truncating them to 32 bits, and computes the "
                "size of a tensor in 64. It passes an op whose value wraps.")
        .remedy("bring the value within the level, or target the level none");

static bool isStrict(Checker &checker) {
  return checker.getPassOption("strict-op-spec-alignment") == "true";
}

/// The pass reads the target of the module that it runs on, and no inner one.
static bool checksLevel(Checker &checker) {
  return tosa::lookupTargetEnvOrDefault(checker.getRoot()).getLevel() !=
         tosa::Level::none;
}

static bool hasBitWidth(Type type) {
  return type.isIntOrFloat() || isa<tosa::mxint8Type>(type);
}

/// The pass screens the element types of operands and results, and a variable
/// has neither.
static LogicalResult checkVariableType(tosa::VariableOp op, Checker &checker) {
  if (hasBitWidth(op.getType()))
    return success();
  bool checksTypes =
      isStrict(checker) ||
      checker.getPassOption("allow-invalid-op-datatype-combinations") != "true";
  if (!checksTypes &&
      !(checksLevel(checker) && tosa::getVariableType(op).hasStaticShape()))
    return success();
  return rejectUnsupported(
             checker,
             "the variable has element type '{0}', expected an integer or a "
             "float",
             op.getType())
      .remedy("declare the variable with its storage type");
}

static LogicalResult checkResizeLiterals(tosa::ResizeOp op, Checker &checker) {
  for (auto [value, name] :
       {std::pair(op.getScale(), "scale"), std::pair(op.getOffset(), "offset"),
        std::pair(op.getBorder(), "border")})
    if (!value.getDefiningOp<tosa::ConstShapeOp>() &&
        (isStrict(checker) || (value == op.getScale() && checksLevel(checker))))
      return offerLiteralShape(
          rejectUnsupported(checker, "{0} is not a tosa.const_shape", name),
          value, checker);
  return success();
}

static LogicalResult checkShiftReadable(tosa::MulOp op, Checker &checker) {
  if (!isa_and_present<DenseResourceElementsAttr>(
          getConstantElements(op.getShift())) ||
      !isStrict(checker))
    return success();
  Finding &finding =
      rejectUnsupported(checker, "the shift is stored as dense_resource");
  if (!canStoreAsDense(op.getShift()))
    return finding;
  return finding.repair("stored the shift as dense",
                        [](tosa::MulOp mul, RewriterBase &rewriter) {
                          storeAsDense(mul.getShift(), rewriter);
                        });
}

//===----------------------------------------------------------------------===//
// Levels
//===----------------------------------------------------------------------===//

constexpr tosa::TosaLevel level = tosa::TOSA_LEVEL_EIGHTK;

static LogicalResult checkNoWrap(StringRef name, ArrayRef<int64_t> values,
                                 int32_t limit, Checker &checker) {
  for (int64_t value : values)
    if (value > limit && static_cast<int32_t>(value) <= limit &&
        checksLevel(checker))
      return rejectUnsupported(
          checker,
          "{0} {1} exceeds the level's limit of {2}, but would pass "
          "as {3}",
          name, value, limit, static_cast<int32_t>(value));
  return success();
}

/// Returns the check that no element of the attribute `name` wraps.
static CheckFn noWrap(StringRef name, int32_t limit) {
  return [name, limit](Operation *op, Checker &checker) {
    return checkNoWrap(name, op->getAttrOfType<DenseI64ArrayAttr>(name), limit,
                       checker);
  };
}

static LogicalResult checkDilatedKernel(Operation *op, Checker &checker) {
  auto weight = dyn_cast<RankedTensorType>(op->getOperand(1).getType());
  if (!weight)
    return success();
  ArrayRef<int64_t> dilations =
      op->getAttrOfType<DenseI64ArrayAttr>("dilation");
  for (auto [size, dilation] :
       llvm::zip(weight.getShape().drop_front(
                     isa<tosa::DepthwiseConv2DOp>(op) ? 0 : 1),
                 dilations))
    if (failed(checkNoWrap("the dilated kernel size",
                           (CheckedSize(size) * dilation).get(),
                           level.MAX_KERNEL, checker)))
      return failure();
  return success();
}

static LogicalResult checkScaleRatio(tosa::ResizeOp op, Checker &checker) {
  SmallVector<int64_t, 4> ratios;
  auto scale = op.getScale().getDefiningOp<tosa::ConstShapeOp>();
  if (!scale)
    return success();
  auto values = scale.getValues().getValues<int64_t>();
  for (int axis : {0, 1})
    if (values[2 * axis + 1] > 0)
      ratios.push_back(values[2 * axis] / values[2 * axis + 1]);
  return checkNoWrap("the scale", ratios, level.MAX_SCALE, checker);
}

static bool hasWrappedSize(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !hasBitWidth(tensor.getElementType()))
    return false;
  int64_t bytes = std::max(1U, tosa::getBitWidth(tensor.getElementType()) / 8);
  if (!(CheckedSize::product(tensor.getShape()) * bytes).overflows() ||
      !tensor.hasStaticShape())
    return false;
  uint64_t wrapped = getWrappedProduct(tensor.getShape()) * bytes;
  return static_cast<int64_t>(wrapped) < (int64_t{1} << level.MAX_LOG2_SIZE);
}

static LogicalResult checkTensorSizes(Operation *op, Checker &checker) {
  // The level sets no size for these.
  if (isa<tosa::ApplyScaleOp, tosa::YieldOp>(op))
    return success();
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : types)
      if (hasWrappedSize(type) && checksLevel(checker))
        return rejectUnsupported(
            checker,
            "the size of '{0}' in bytes overflows 64 bits, and would "
            "pass the level check",
            type);
  return success();
}

void harden::populateTosaValidateRules(RuleRegistry &rules) {
  using namespace tosa;
  PassRules pass(rules, passName);
  pass.stops(elementTypeRule).on<VariableOp>(checkVariableType);
  pass.stops(constantStorageRule).on<MulOp>(checkShiftReadable);
  pass.stops(constantOperandRule).on<ResizeOp>(checkResizeLiterals);
  pass.stops(levelRule).on<ResizeOp>(checkScaleRatio);
  pass.stops(levelRule).on<AvgPool2dOp, MaxPool2dOp>(
      noWrap("kernel", level.MAX_KERNEL));
  pass.stops(levelRule).on<Conv2DOp, Conv3DOp, DepthwiseConv2DOp>(
      noWrap("dilation", level.MAX_KERNEL));
  pass.stops(levelRule).on<Conv2DOp, Conv3DOp, DepthwiseConv2DOp>(
      checkDilatedKernel);
  pass.stops(levelRule)
      .on<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MaxPool2dOp>(
          noWrap("pad", level.MAX_KERNEL));
  pass.stops(levelRule).on<TransposeConv2DOp>(
      noWrap("out_pad", level.MAX_KERNEL));
  pass.stops(levelRule)
      .on<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MaxPool2dOp,
          TransposeConv2DOp>(noWrap("stride", level.MAX_STRIDE));
  rules.add(levelRule).before(passName).onDialect("tosa", checkTensorSizes);
}
